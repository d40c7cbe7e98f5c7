package dev.shoal.trial;

import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Waits for other threads. The limit only keeps a failure from hanging the build. */
public final class Eventually {
    private Eventually() {}

    /** An exception counts as not yet. */
    public static void until(BooleanSupplier holds) {
        RuntimeException last = null;
        for (long began = System.nanoTime();
                System.nanoTime() - began < 90_000_000_000L;
                LockSupport.parkNanos(5_000_000)) {
            try {
                if (holds.getAsBoolean()) {
                    return;
                }
            } catch (RuntimeException notYet) {
                last = notYet;
            }
        }
        throw new AssertionError("It never held", last);
    }
}
