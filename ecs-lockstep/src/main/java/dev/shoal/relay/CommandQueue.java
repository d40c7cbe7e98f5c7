package dev.shoal.relay;

import dev.shoal.bounds.Bucket;
import dev.shoal.wire.Limits;
import dev.shoal.wire.MalformedException;
import dev.shoal.wire.Parcel;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** One client's commands that are in no tick yet. They leave at a bounded rate, since every client must receive them. */
final class CommandQueue {
    private static final int BYTES_PER_SECOND = 16 << 10;

    private final Deque<Parcel> waiting = new ArrayDeque<>();
    private final Bucket rate = new Bucket(2.0 * BYTES_PER_SECOND, BYTES_PER_SECOND);
    private long received;

    CommandQueue(long received) {
        this.received = received;
    }

    void add(Parcel command) {
        MalformedException.require(waiting.size() < Limits.COMMANDS_IN_FLIGHT, "too many commands are waiting");
        waiting.add(command);
        received++;
    }

    long received() {
        return received;
    }

    long run() {
        return received - waiting.size();
    }

    /** The next command if this client's rate allows it now, or else null. */
    @Nullable
    Parcel peek(long now) {
        Parcel next = waiting.peekFirst();
        return next != null && rate.has(next.weight(), now) ? next : null;
    }

    void remove(long now) {
        rate.take(waiting.removeFirst().weight(), now);
    }

    boolean isEmpty() {
        return waiting.isEmpty();
    }
}
