package dev.shoal.simd;

import dev.shoal.raw.Raw;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongSupplier;

/**
 * Detects which vector routines the JIT has compiled, by timing <i>probes</i>: calls on a few rows. Until it is
 * compiled, vector code is a hundred times slower than scalar code, so probes get at most a tenth of the time. Threads
 * may race here, because vector and scalar code give the same bits.
 */
final class JitWarmUp {
    /** The first probes are of one vector each. This many calls take a method out of the interpreter. */
    private static final int SHORT_PROBES = 300;

    /**
     * The vectors in each later probe. With fewer, the JIT takes the loops for short ones, and compiles code half as
     * fast.
     */
    private static final int LONG_PROBE_VECTORS = 32;

    /**
     * A long probe that takes less than this counts as compiled. On a fast CPU, compiled code takes a small part of it,
     * and other code several times as much.
     */
    private static final long MIN_COMPILED_NANOS = 1200;

    /** On a slower CPU, the bound is instead the time of this many copies of {@link #COPY_WORDS}. */
    private static final int COMPILED_COPIES = 2;

    /**
     * A routine that shuffles may take so many times as long. Compiled, it has dozens of operations a vector, and its
     * lines may be in another core's cache. Not compiled, it is hundreds of times slower.
     */
    private static final int SHUFFLING_ALLOWANCE = 8;

    private static final int COPY_WORDS = 4096;
    private static final int PROBES_IN_A_ROW = 3;
    private static final int SHARE = 10;

    /** While nobody is playing, probes take half of the time, and the JIT comes to their code five times as soon. */
    private static final int HURRIED_SHARE = 2;

    private static final long MAX_BURST_NANOS = 1_000_000;

    private final Machine machine;
    private final long compiledNanos;
    private final int lanes;
    private final int[] probes;
    private final int[] fastProbes;
    private long restUntil;

    /**
     * A clock, a yardstick of the CPU's speed, and what is known of the JVM's compiled code, which all worlds share.
     *
     * @param copyNanos the time to copy {@link #COPY_WORDS}, which is native code whatever the JIT has done
     * @param hurries how many calls of {@link Kernels#hurry} are running
     */
    record Machine(LongSupplier clock, long copyNanos, Map<String, JitWarmUp> warmUps, AtomicInteger hurries) {
        static final Machine REAL = new Machine(System::nanoTime, timeCopy());

        Machine(LongSupplier clock, long copyNanos) {
            this(clock, copyNanos, new ConcurrentHashMap<>(), new AtomicInteger());
        }

        /** The one detector of a class's routines. */
        JitWarmUp warmUpOf(Class<?> owner, int routines, int lanes) {
            return warmUpOf(owner, routines, lanes, 1);
        }

        /** The same for routines that move words between lanes, which get {@link #SHUFFLING_ALLOWANCE}. */
        JitWarmUp shufflingWarmUpOf(Class<?> owner, int routines, int lanes) {
            return warmUpOf(owner, routines, lanes, SHUFFLING_ALLOWANCE);
        }

        private JitWarmUp warmUpOf(Class<?> owner, int routines, int lanes, int allowance) {
            return warmUps.computeIfAbsent(
                    owner.getName() + " " + lanes, _ -> new JitWarmUp(this, routines, lanes, allowance));
        }

        private static long timeCopy() {
            long[] words = new long[2 * COPY_WORDS];
            long least = Long.MAX_VALUE;
            for (int attempt = 0; attempt < 32; attempt++) {
                long began = System.nanoTime();
                System.arraycopy(words, 0, words, COPY_WORDS, COPY_WORDS);
                least = Math.min(least, Math.max(1, System.nanoTime() - began));
            }
            return least;
        }
    }

    JitWarmUp(Machine machine, int routines, int lanes, int allowance) {
        this.machine = machine;
        this.lanes = lanes;
        compiledNanos = allowance * Math.max(MIN_COMPILED_NANOS, COMPILED_COPIES * machine.copyNanos);
        probes = new int[routines];
        fastProbes = new int[routines];
        restUntil = now();
    }

    long now() {
        return machine.clock.getAsLong();
    }

    boolean isWarm(int routine) {
        return Raw.EAGER || fastProbes[routine] >= PROBES_IN_A_ROW;
    }

    /**
     * How many of the {@code rows} to give to a routine as a probe. It is often zero, and always once the routine is
     * warm.
     */
    int probeRows(int routine, int rows) {
        int wanted = probes[routine] < SHORT_PROBES ? lanes : LONG_PROBE_VECTORS * lanes;
        return !isWarm(routine) && wanted <= rows && now() - restUntil >= 0 ? wanted : 0;
    }

    void probed(int routine, int rows, long began) {
        long ended = now();
        long clockNanos = Math.min(now() - ended, compiledNanos);
        probes[routine] = Math.min(SHORT_PROBES, probes[routine] + 1);
        fastProbes[routine] = rows > lanes && ended - began - clockNanos < compiledNanos ? fastProbes[routine] + 1 : 0;
        int share = machine.hurries.get() > 0 ? HURRIED_SHARE : SHARE;
        restUntil = began - Math.min(began - restUntil, share * MAX_BURST_NANOS) + share * (ended - began);
    }
}
