package dev.shoal.server;

import dev.shoal.fleet.AttendanceTracker;
import dev.shoal.link.Link;
import dev.shoal.relay.Port;
import dev.shoal.sharding.ShardedRelay;
import org.jspecify.annotations.Nullable;

/** What a server does with its connections, on one of its event loops. */
interface Service {
    /** What messages call it. */
    String name();

    Port accept(Link link, long nowNanos);

    void advance(long nowNanos);

    void close();

    /** Comes before any loop's {@link #close}, once, and on no loop. */
    default void closeOtherThreads() {}

    /** Those of all the loops. */
    default int rooms() {
        return 0;
    }

    default void drain() {}

    /** A relay in a fleet has a tracker. */
    static Service of(ShardedRelay relay, int socket, @Nullable AttendanceTracker tracker) {
        return new Service() {
            @Override
            public String name() {
                return "relay";
            }

            @Override
            public Port accept(Link link, long nowNanos) {
                return tracker == null
                        ? relay.accept(socket, link, nowNanos)
                        : new AttendanceTap(link, tracker).enter(tap -> relay.accept(socket, tap, nowNanos));
            }

            @Override
            public void advance(long nowNanos) {
                relay.advance(socket, nowNanos);
            }

            @Override
            public void close() {
                relay.close(socket);
            }

            @Override
            public void closeOtherThreads() {
                relay.closeGames();
            }

            @Override
            public int rooms() {
                return relay.rooms();
            }

            @Override
            public void drain() {
                relay.drain();
            }
        };
    }
}
