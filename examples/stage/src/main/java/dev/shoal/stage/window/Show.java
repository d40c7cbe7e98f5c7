package dev.shoal.stage.window;

import dev.shoal.match.Match;
import dev.shoal.match.Replay;
import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What a window shows.
 *
 * @param link names the transport, or is empty offline
 * @param replay what the match plays, if it plays one
 * @param rematch closes a match that is over and makes the next, if the players can have one at a key press
 * @param lastTick the window closes once this tick is confirmed
 * @param screenshot where the last frame goes, as PNG
 * @param save where F5, and closing the window, save the match
 */
public record Show(
        String title,
        Match match,
        int ticksPerSecond,
        Supplier<String> link,
        @Nullable Replay replay,
        @Nullable UnaryOperator<Match> rematch,
        long lastTick,
        @Nullable Path screenshot,
        @Nullable Path save) {}
