package dev.shoal.relay;

import static java.util.Objects.requireNonNull;

import dev.shoal.match.MatchOptions;
import dev.shoal.runtime.Harness;
import dev.shoal.wire.Identity;
import java.security.SecureRandom;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the relays of one process share, each from a thread of its own: their limits, the tickets that were used, and their listeners. */
final class RelayGroup {
    final RelayOptions options;
    final SecureRandom seeds = new SecureRandom();
    final AtomicInteger connections = new AtomicInteger();
    final AtomicInteger rooms = new AtomicInteger();
    private final AtomicReference<List<Load>> loads = new AtomicReference<>(List.of());

    /** The one game that they take, if they run one. */
    final @Nullable Identity ownGame;

    final @Nullable TicketCheck tickets;
    volatile boolean draining;

    private final AtomicLong heldBytes = new AtomicLong();

    /** What one relay has, as of its last look. */
    final class Load {
        volatile long largestBytes;

        /** Negative if each of its rooms has a connected client. */
        volatile long longestDesertedNanos = -1;

        /** Set by another relay that has gone past the limit on rooms, and counts on this one to close a deserted room. */
        final AtomicBoolean owesRoom = new AtomicBoolean();

        private long bytes;

        void hold(long total, long largest) {
            heldBytes.addAndGet(total - bytes);
            bytes = total;
            largestBytes = largest;
        }

        /** Whether memory is short, and the room that holds the most is here. */
        boolean mustFree() {
            return heldBytes.get() > options.memoryLimitBytes
                    && largestBytes > 0
                    && loads().stream().allMatch(other -> other.largestBytes <= largestBytes);
        }
    }

    RelayGroup(RelayOptions options) {
        this.options = options;
        MatchOptions game = options.thin == null ? options.referee : options.thin.game;
        ownGame = game == null ? null : Identity.of(new Harness(game.game()), game.version(), game.world());
        tickets = options.membership == null ? null : new TicketCheck(options.membership);
    }

    Load join() {
        Load load = new Load();
        loads.updateAndGet(
                others -> Stream.concat(others.stream(), Stream.of(load)).toList());
        return load;
    }

    void leave(Load load) {
        loads.updateAndGet(
                all -> all.stream().filter(other -> !other.equals(load)).toList());
    }

    private List<Load> loads() {
        return requireNonNull(loads.get());
    }

    /** Counts one more unless the count is at its limit. */
    static boolean take(AtomicInteger count, int limit) {
        return count.getAndUpdate(before -> before < limit ? before + 1 : before) < limit;
    }

    /** Asks another relay to close its longest deserted room, and returns whether one will. */
    boolean borrowRoom(Load asker) {
        return loads().stream()
                .filter(other -> !other.equals(asker) && other.longestDesertedNanos >= 0 && !other.owesRoom.get())
                .max(Comparator.comparingLong(other -> other.longestDesertedNanos))
                .filter(other -> other.owesRoom.compareAndSet(false, true))
                .isPresent();
    }
}
