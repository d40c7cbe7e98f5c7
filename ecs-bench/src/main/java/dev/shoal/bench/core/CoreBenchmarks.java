package dev.shoal.bench.core;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Each library runs in JVMs of its own, so no call site sees two. */
@Warmup(iterations = 6, time = 250, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 8, time = 250, timeUnit = TimeUnit.MILLISECONDS)
@BenchmarkMode(Mode.AverageTime)
public class CoreBenchmarks {
    private static final int CHANGED_ENTITIES = 100_000;

    @State(Scope.Thread)
    public static class Moving {
        @Param({"shoal", "shoal-no-simd", "shoal-job", "shoal-each", "artemis", "dominion", "ashley"})
        public String library = "";

        @Param({"10000", "1000000"})
        public int entities;

        Workload workload;

        @Setup
        public void populate() {
            workload = Workload.of(library);
            workload.spawn(entities);
        }
    }

    @State(Scope.Thread)
    public static class Empty {
        @Param({"shoal", "shoal-each", "artemis", "dominion", "ashley"})
        public String library = "";

        Workload workload;

        @Setup
        public void open() {
            workload = Workload.of(library);
        }
    }

    @State(Scope.Thread)
    public static class Populated extends Empty {
        @Setup
        public void populate() {
            workload.spawn(CHANGED_ENTITIES);
        }
    }

    @Benchmark
    public void move(Moving state) {
        state.workload.move();
    }

    @Benchmark
    public void spawn(Empty state) {
        state.workload.spawn(CHANGED_ENTITIES);
        state.workload.destroyAll();
    }

    @Benchmark
    public void addRemove(Populated state) {
        state.workload.addHealth();
        state.workload.removeHealth();
    }
}
