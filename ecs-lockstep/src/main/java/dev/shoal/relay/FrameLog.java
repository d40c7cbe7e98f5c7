package dev.shoal.relay;

import dev.shoal.bounds.TickQueue;
import dev.shoal.wire.Frame;
import dev.shoal.wire.Identity;
import dev.shoal.wire.Limits;

/** A room's latest frames, each encoded once for all clients. */
final class FrameLog {
    private static final int MAX_BYTES = 32 << 20;

    private final TickQueue<byte[]> encoded = new TickQueue<>(1);
    private final int maxTicks;
    private Frame latest;
    private long bytes;

    FrameLog(Identity identity, int seats) {
        maxTicks = Limits.LOG_SECONDS * identity.ticksPerSecond();
        latest = Frame.blank(seats, identity.inputBytes());
    }

    void add(Frame frame) {
        encoded.add(frame.encodeAfter(latest));
        latest = frame;
        bytes += get(sealed()).length;
        while (encoded.size() > maxTicks || bytes > MAX_BYTES) {
            bytes -= encoded.removeFirst().length;
        }
    }

    long heldBytes() {
        return bytes;
    }

    Frame latest() {
        return latest;
    }

    /** The latest frame's tick. */
    long sealed() {
        return encoded.last();
    }

    /** Whether it has every frame after a tick. */
    boolean continues(long tick) {
        return tick + 1 >= encoded.first();
    }

    byte[] get(long tick) {
        return encoded.get(tick);
    }
}
