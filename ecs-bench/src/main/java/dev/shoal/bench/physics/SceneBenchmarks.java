package dev.shoal.bench.physics;

import dev.shoal.testbed.simulation.Layout;
import java.time.Duration;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Steps 100 to 199 of a scene, in five runs of twenty. The JIT is first warmed on another copy of it. */
@Warmup(iterations = 0)
@Measurement(iterations = 5)
@BenchmarkMode(Mode.SingleShotTime)
@OperationsPerInvocation(SceneBenchmarks.STEPS)
@State(Scope.Thread)
public class SceneBenchmarks {
    static final int STEPS = 20;

    private static final int FIRST_STEP = 100;
    private static final Duration WARM_UP = Duration.ofSeconds(3);

    @Param({"PYRAMID", "TUMBLER", "JOINT_GRID"})
    public String scene = "";

    @Param({"shoal", "box2d", "jbox2d", "dyn4j"})
    public String library = "";

    @Param("1")
    public int copies;

    private Sandbox sandbox;

    @Setup
    public void build() {
        for (long end = System.nanoTime() + WARM_UP.toNanos(); !library.equals("box2d") && System.nanoTime() < end; ) {
            try (Sandbox warming = Sandbox.of(library, Blueprint.create(Layout.valueOf(scene), 1))) {
                for (int step = 0; step < 2 * FIRST_STEP && System.nanoTime() < end; step++) {
                    warming.step();
                }
            }
        }
        sandbox = Sandbox.of(library, Blueprint.create(Layout.valueOf(scene), copies));
        sandbox.run(FIRST_STEP);
    }

    @Benchmark
    public void step() {
        sandbox.run(STEPS);
    }
}
