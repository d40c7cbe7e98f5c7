package dev.shoal.simd;

import dev.shoal.raw.Raw;

/**
 * Knows which vector code the JIT has compiled. Until then such code is a hundred times slower than scalar, so it gets
 * only some of the rows, for a tenth of the time at most. Threads may race here: both ways give the same bits.
 */
final class Warmth {
    /** So many calls take a method out of the interpreter, and each is of one vector. */
    private static final int SHORT_PROBES = 300;

    /** With fewer, the JIT takes the loops for short ones, and compiles them to code half as fast. */
    private static final int LONG_PROBE_VECTORS = 32;

    /** Compiled code takes a small part of this for a long probe, and other code several times as much. */
    private static final long COMPILED_NANOS = 1200;

    private static final int PROBES_IN_A_ROW = 3;
    private static final int SHARE = 10;
    private static final long MAX_BURST_NANOS = 1_000_000;

    private final int lanes;
    private final int[] probes;
    private final int[] fastProbes;
    private long restUntil = System.nanoTime();

    Warmth(int routines, int lanes) {
        this.lanes = lanes;
        probes = new int[routines];
        fastProbes = new int[routines];
    }

    boolean isWarm(int routine) {
        return Raw.EAGER || fastProbes[routine] >= PROBES_IN_A_ROW;
    }

    /** How many of so many rows to give to a routine that is not warm yet. Often none. */
    int probeRows(int routine, int rows) {
        int wanted = probes[routine] < SHORT_PROBES ? lanes : LONG_PROBE_VECTORS * lanes;
        return !isWarm(routine) && wanted <= rows && System.nanoTime() - restUntil >= 0 ? wanted : 0;
    }

    void probed(int routine, int rows, long began) {
        long ended = System.nanoTime();
        long clockNanos = Math.min(System.nanoTime() - ended, COMPILED_NANOS);
        probes[routine] = Math.min(SHORT_PROBES, probes[routine] + 1);
        fastProbes[routine] = rows > lanes && ended - began - clockNanos < COMPILED_NANOS ? fastProbes[routine] + 1 : 0;
        restUntil = began - Math.min(began - restUntil, SHARE * MAX_BURST_NANOS) + SHARE * (ended - began);
    }
}
