package dev.shoal.bench.collision;

import dev.shoal.world.World;
import java.util.List;
import org.dyn4j.collision.narrowphase.Gjk;
import org.dyn4j.collision.narrowphase.Sat;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One tick: move 10,000 shapes, and find every contact with its normal, depth and point. */
@Warmup(iterations = 6, time = 1)
@Measurement(iterations = 5, time = 1)
@BenchmarkMode(Mode.AverageTime)
@State(Scope.Thread)
public class CollisionBenchmarks {
    private static final int SHAPES = 10_000;

    @Param({"shoal", "dyn4j-gjk", "dyn4j-sat"})
    public String library = "";

    private Runnable tick;

    @Setup
    public void scatter() {
        List<Bumpers.Bumper> bumpers = Bumpers.scatter(SHAPES);
        if (library.equals("shoal")) {
            World world = BumpersWorld.create(1);
            world.spawnAll(SHAPES, bumpers::get);
            tick = world::step;
        } else {
            tick = new Dyn4jBumpers(bumpers, library.equals("dyn4j-gjk") ? new Gjk() : new Sat())::tick;
        }
    }

    @Benchmark
    public void contacts() {
        tick.run();
    }
}
