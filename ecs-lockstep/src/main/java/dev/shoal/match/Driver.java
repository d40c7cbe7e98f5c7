package dev.shoal.match;

import dev.shoal.wire.Payload;
import dev.shoal.wire.WireMessage;
import java.util.List;

/** The part of a match that differs between modes. It decides which ticks a session computes, and when. */
sealed interface Driver permits OfflineDriver, OnlineDriver, Playback {

    Status advance(long now);

    List<Integer> seats();

    boolean send(Payload command);

    /** A local player joins or leaves. */
    default void reseat(WireMessage.Reseat wish) {
        throw new IllegalStateException("A replay has no seats");
    }

    void pause(boolean on);

    void speed(int percent);

    /** Whether it steps a world of its own. */
    default boolean computes() {
        return true;
    }

    default Replay recent(Session session, int ticks) {
        return session.recent(ticks);
    }

    default void seek(long tick) {
        throw new IllegalStateException("Only a replay can seek. To look back in a live match, play recent(ticks).");
    }

    default long roundTripNanos() {
        return 0;
    }

    default int inputDelayTicks() {
        return 0;
    }

    /** Gives up the seats, if it has any at a relay. */
    default void leave() {}

    default void close() {}
}
