package dev.shoal.bounds;

/** Units of time. A moment is in nanoseconds from any origin, so moments are only ever subtracted. */
public final class Nanos {
    public static final long MILLISECOND = 1_000_000;
    public static final long SECOND = 1000 * MILLISECOND;
    public static final long MINUTE = 60 * SECOND;

    private Nanos() {}

    /** The length of a tick. */
    public static long perTick(int ticksPerSecond, int speedPercent) {
        return 100 * SECOND / ((long) ticksPerSecond * speedPercent);
    }
}
