package dev.shoal.relay;

import dev.shoal.link.Cause;
import dev.shoal.link.MatchResult;
import java.io.IOException;
import java.util.List;

/**
 * News of a relay, for logs and metrics. More kinds may come, so give a switch a default. Texts come from clients, and
 * have no control character.
 */
public interface RelayEvent {
    /** A client made a room for the game of this name. */
    record RoomOpened(String room, String game) implements RelayEvent {}

    /** A room is gone, after so many ticks. */
    record RoomClosed(String room, long ticks) implements RelayEvent {}

    /** A system has ended the match, as the referee, the thin server or most players have computed. The room stays, for a rematch. */
    record MatchFinished(String room, MatchResult result) implements RelayEvent {}

    /** A finished room begins anew with the same seats. {@code round} counts its rematches. */
    record Rematch(String room, int round) implements RelayEvent {}

    /** A room that ran on another relay goes on here, from this tick. */
    record RoomResumed(String room, long tick) implements RelayEvent {}

    /**
     * The game's code threw on the relay; an {@link Error} is the cause of {@code failure}. A thin room is ended, and its
     * clients are not told what was thrown. A room whose referee failed goes on without one.
     */
    record GameFailed(String room, RuntimeException failure) implements RelayEvent {}

    /** A client came or came back. A spectator has no seats. */
    record Joined(String room, String player, List<Integer> seats) implements RelayEvent {}

    /** A client's connection ended. If its seats are held, it may come back. */
    record Left(String room, String player, List<Integer> seats, boolean held) implements RelayEvent {}

    /** The relay ended a connection. {@code room} is empty if it had entered none. */
    record Dropped(String room, Cause cause, String detail) implements RelayEvent {}

    /** In a tie, no seats are odd. */
    record Desynced(String room, long tick, List<Integer> oddSeats) implements RelayEvent {}

    /** The match goes on, and its replay ends here. */
    record RecordingFailed(String room, IOException failure) implements RelayEvent {}
}
