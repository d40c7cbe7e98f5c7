package dev.shoal.simd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.shoal.raw.Raw;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The way from scalar to vector code that users get, on a virtual clock. The build runs it apart, without checked mode. */
class WarmUpCheck {
    private static final int ROWS = 509;

    private final AtomicLong clock = new AtomicLong();
    private final SplittableRandom random = new SplittableRandom(5);

    @BeforeEach
    void needsTheShippedMode() {
        assumeFalse(Raw.EAGER, "Checked mode takes vector code from the start");
    }

    @ParameterizedTest
    @CsvSource({
        "300, 200, false, true",
        "300, 5000, false, false",
        "6000, 4000, false, true",
        "6000, 100000, false, false",
        "300, 5000, true, true",
        "300, 50000, true, false"
    })
    void compiledCodeIsToldFromOtherCodeOnFastAndSlowMachines(
            long copyNanos, long probeNanos, boolean shuffles, boolean compiled) {
        JitWarmUp.Machine machine = new JitWarmUp.Machine(clock::get, copyNanos);
        JitWarmUp warmth = shuffles ? machine.shufflingWarmUpOf(getClass(), 1, 8) : machine.warmUpOf(getClass(), 1, 8);
        for (int call = 0; call < 1000; call++) {
            clock.addAndGet(10_000_000);
            int rows = warmth.probeRows(0, ROWS);
            if (rows > 0) {
                warmth.probed(0, rows, clock.getAndAdd(probeNanos));
            }
        }
        assertThat(warmth.isWarm(0)).isEqualTo(compiled);
    }

    @Test
    void everyCallGivesTheScalarBitsBeforeWhileAndAfterVectorCodeTakesOver() throws ReflectiveOperationException {
        JitWarmUp.Machine machine = new JitWarmUp.Machine(() -> clock.addAndGet(100), 300);
        Kernels kernels = new Kernels(true, machine);
        Object species = Class.forName("jdk.incubator.vector.LongVector")
                .getField("SPECIES_PREFERRED")
                .get(null);
        int lanes = (int) Class.forName("jdk.incubator.vector.VectorSpecies")
                .getMethod("length")
                .invoke(species);
        assertThat(kernels.usesLanes()).isEqualTo(lanes >= 2);
        assumeFalse(lanes < 2, "This CPU's vectors are too short");

        try (Arena arena = Arena.ofConfined()) {
            ColumnSpan a = column(arena);
            ColumnSpan b = column(arena);
            Stream.<VectorKernel>concat(
                            Stream.of(IntegerVectorKernel.values()), Stream.of(RoundingVectorKernel.values()))
                    .filter(kernel -> lanes >= 4 || !compares(kernel))
                    .map(VectorKernel::definition)
                    .forEach(kernel -> warmUp(kernels, kernel, a, b, arena));
            convert(kernels.converter, a.memory(), arena.allocate(8L * ROWS));
        }
        Kernel any = Kernel.ADD;
        assertThat(new Kernels(true, machine).isWarm(any))
                .as("in a later world")
                .isTrue();
    }

    private static boolean compares(VectorKernel kernel) {
        return kernel instanceof RoundingVectorKernel || kernel == IntegerVectorKernel.LESS;
    }

    private void warmUp(Kernels kernels, Kernel kernel, ColumnSpan a, ColumnSpan b, Arena arena) {
        ColumnSpan expected = column(arena);
        ColumnSpan got = column(arena);
        assertThat(kernels.isWarm(kernel)).isFalse();
        for (int call = 0; call < 330; call++) {
            clock.addAndGet(2000);
            got.memory().copyFrom(expected.memory());
            kernel.run(expected, a, b, 77_777, 0, 0, ROWS);
            kernels.run(kernel, got, a, b, 77_777, 0, 0, ROWS);
            assertThat(got.memory().mismatch(expected.memory()))
                    .as("%s", kernel)
                    .isEqualTo(-1);
        }
        assertThat(kernels.isWarm(kernel)).as("%s", kernel).isTrue();
    }

    private void convert(Converter converter, MemorySegment words, MemorySegment back) {
        for (int call = 0; call < 330; call++) {
            clock.addAndGet(2000);
            double[] values = new double[ROWS];
            converter.load(words, 0, values, ROWS);
            clock.addAndGet(2000);
            converter.store(back.fill((byte) 0), 0, values, ROWS);
            assertThat(back.mismatch(words.asSlice(0, 8L * ROWS))).isEqualTo(-1);
        }
    }

    private ColumnSpan column(Arena arena) {
        long[] words = random.longs(3L * ROWS, 1, 1 << 22).toArray();
        ColumnSpan span = new ColumnSpan();
        span.point(arena.allocateFrom(ValueLayout.JAVA_LONG, words), 0, 8L * ROWS, 3);
        return span;
    }
}
