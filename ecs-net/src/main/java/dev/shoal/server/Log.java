package dev.shoal.server;

import dev.shoal.link.Cause;
import dev.shoal.link.MatchResult;
import dev.shoal.relay.RelayEvent;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The server's log. What clients chose is quoted, and is never a format. */
final class Log {
    private static final System.Logger LOGGER = System.getLogger(RelayServer.class.getName());

    private Log() {}

    static void event(RelayEvent event) {
        switch (event) {
            case RelayEvent.RoomOpened(String room, String game) -> info(room(room) + "opened for " + quote(game));
            case RelayEvent.RoomClosed(String room, long ticks) ->
                info(room(room) + "closed after " + ticks + " ticks");
            case RelayEvent.Joined(String room, String player, List<Integer> seats) ->
                info(room(room) + who(player, seats) + " joined");
            case RelayEvent.Left(String room, String player, List<Integer> seats, boolean held) ->
                info(room(room) + who(player, seats) + (held ? " lost its link" : " left"));
            case RelayEvent.Dropped(String room, Cause cause, String detail) ->
                LOGGER.log(
                        room.isEmpty() ? Level.DEBUG : Level.INFO,
                        (room.isEmpty() ? "" : room(room)) + "dropped a client for " + cause + ": " + quote(detail));
            case RelayEvent.Desynced(String room, long tick, List<Integer> odd) ->
                LOGGER.log(
                        Level.WARNING,
                        room(room) + "desync in tick " + tick
                                + (odd.isEmpty() ? ", with no majority" : " of seats " + odd));
            case RelayEvent.RecordingFailed(String room, IOException failure) ->
                LOGGER.log(Level.WARNING, room(room) + "the replay ends early: " + failure);
            case RelayEvent.RoomResumed(String room, long tick) -> info(room(room) + "goes on here from tick " + tick);
            case RelayEvent.MatchFinished(String room, MatchResult result) ->
                info(room(room) + "finished in tick " + result.tick());
            case RelayEvent.Rematch(String room, int round) -> info(room(room) + "begins rematch " + round);
            case RelayEvent.GameFailed(String room, RuntimeException failure) ->
                failure(room(room) + "the game failed", failure);
            default -> {}
        }
    }

    static void info(String line) {
        LOGGER.log(Level.INFO, line);
    }

    static void failure(String what, @Nullable Throwable cause) {
        LOGGER.log(Level.WARNING, what, cause);
    }

    /** What anyone on the network can cause. Its message may quote their bytes. */
    static void noise(Throwable cause) {
        LOGGER.log(
                Level.DEBUG,
                () -> "A connection failed with " + cause.getClass().getName());
    }

    static String room(String name) {
        return "Room " + quote(name) + ": ";
    }

    private static String who(String player, List<Integer> seats) {
        return (seats.isEmpty() ? "spectator " : "player ") + (player.isEmpty() ? "" : quote(player) + " ") + seats;
    }

    private static String quote(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
