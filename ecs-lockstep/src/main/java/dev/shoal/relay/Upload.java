package dev.shoal.relay;

import dev.shoal.bounds.Nanos;
import dev.shoal.runtime.Harness;
import dev.shoal.wire.Download;
import dev.shoal.wire.Limits;
import dev.shoal.wire.Message;
import dev.shoal.world.SaveException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A state on its way from a client. A worker checks it once it is whole. */
final class Upload {
    /** Each byte adds this to the time allowed, so a donor must keep up 32 kB a second. */
    static final long NANOS_PER_BYTE = Nanos.SECOND / 32_000;

    /** Lets the inflated body be twelve times the largest transfer. */
    private static final long MEMORY_LIMIT_BYTES = 4L * Limits.SNAPSHOT_BYTES;

    private final Download download;
    private final Consumer<Runnable> worker;
    private byte @Nullable [] whole;
    private volatile byte @Nullable [] digest;
    private volatile boolean abandoned;

    Upload(int id, Consumer<Runnable> worker) {
        download = new Download(id);
        this.worker = worker;
    }

    void add(Message.Piece piece) {
        byte[] bytes = download.wants(piece) ? download.add(piece) : null;
        if (bytes != null) {
            whole = bytes;
            worker.accept(() -> digest = digestOf(bytes));
        }
    }

    int sizeBytes() {
        return download.sizeBytes();
    }

    boolean isWhole() {
        return whole != null;
    }

    /** Null until it is checked, and empty if it is no save. */
    byte @Nullable [] digest() {
        return digest;
    }

    /** Null unless it is checked and is a save. */
    byte @Nullable [] save() {
        byte[] checked = digest;
        return checked == null || checked.length == 0 ? null : whole;
    }

    void abandon() {
        abandoned = true;
    }

    private byte[] digestOf(byte[] bytes) {
        try {
            return abandoned ? new byte[0] : Harness.digest(bytes, MEMORY_LIMIT_BYTES);
        } catch (SaveException _) {
            return new byte[0];
        }
    }
}
