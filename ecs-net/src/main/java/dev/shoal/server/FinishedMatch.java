package dev.shoal.server;

import dev.shoal.link.MatchResult;
import java.util.List;

/**
 * A match that a system has ended, as its relay reports it.
 *
 * @param round how many rematches the room had before it
 * @param players by seat, the id of the last player there, or an empty text
 */
public record FinishedMatch(String room, String mode, int round, List<String> players, MatchResult result) {}
