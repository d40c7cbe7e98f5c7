package dev.shoal.bench.physics3;

import dev.shoal.math.Vec3;
import dev.shoal.testbed.simulation.Layout;
import dev.shoal.world.World;
import java.time.Duration;
import java.util.Set;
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

/** Steps 100 to 199 of a scene in space, in five runs of twenty. */
public class SolidBenchmarks {
    private static final int STEPS = 20;
    private static final int FIRST_STEP = 100;

    /** The JIT is first warmed on other copies of it. */
    @State(Scope.Thread)
    public static class Running {
        @Param({"PYRAMID3", "CONVEX_ON_MESH"})
        public String scene = "";

        @Param({"shoal", "jolt", "bullet", "ode4j"})
        public String library = "";

        @Param("1")
        public int copies;

        private Engine engine;

        @Setup
        public void build() {
            for (long end = System.nanoTime() + Duration.ofSeconds(4).toNanos();
                    Set.of("shoal", "ode4j").contains(library) && System.nanoTime() < end; ) {
                try (Engine warming = Engine.of(library, Model.create(Layout.valueOf(scene), 1))) {
                    warming.run(library.equals("shoal") ? 2 * FIRST_STEP : STEPS);
                }
            }
            engine = Engine.of(library, Model.create(Layout.valueOf(scene), copies));
            engine.run(FIRST_STEP);
        }
    }

    /** How far the top of the pyramid is, after 300 steps, from where it should rest. */
    public static double sag(String library) {
        World world = Model.create(Layout.PYRAMID3, 1);
        int top = Model.of(world).size() - 1;
        try (Engine engine = Engine.of(library, world)) {
            engine.run(300);
            return engine.position(top).distance(Vec3.of(0, 29, 0)).toDouble();
        }
    }

    @Benchmark
    @Warmup(iterations = 0)
    @Measurement(iterations = 5)
    @BenchmarkMode(Mode.SingleShotTime)
    @OperationsPerInvocation(STEPS)
    public void step(Running running) {
        running.engine.run(STEPS);
    }
}
