package dev.shoal.simd;

import dev.shoal.raw.Raw;

/**
 * Knows which vector code the JIT has compiled. Until then such code is a hundred times slower than scalar, so it gets
 * only a few rows at a time, for a tenth of the time at most. Threads may race here: both ways give the same bits.
 */
final class Warmth {
    static final int PROBE_ROWS = 32;

    /** Compiled code takes a small part of this for a probe, and other code several times as much. */
    private static final long COMPILED_NANOS = 500;

    private static final int PROBES_IN_A_ROW = 3;
    private static final int SHARE = 10;
    private static final long MAX_BURST_NANOS = 1_000_000;

    private final int[] fastProbes;
    private long restUntil = System.nanoTime();

    Warmth(int routines) {
        fastProbes = new int[routines];
    }

    boolean isWarm(int routine) {
        return Raw.EAGER || fastProbes[routine] >= PROBES_IN_A_ROW;
    }

    boolean mayProbe(int routine) {
        return !isWarm(routine) && System.nanoTime() - restUntil >= 0;
    }

    void probed(int routine, long began) {
        long ended = System.nanoTime();
        long clockNanos = System.nanoTime() - ended;
        fastProbes[routine] =
                ended - began - Math.min(clockNanos, 2 * COMPILED_NANOS) < COMPILED_NANOS ? fastProbes[routine] + 1 : 0;
        restUntil = began - Math.min(began - restUntil, SHARE * MAX_BURST_NANOS) + SHARE * (ended - began);
    }
}
