package dev.shoal.bench.physics;

import dev.shoal.physics.NeverSleeps;
import dev.shoal.physics2d.Body2;
import dev.shoal.testbed.simulation.Layout;
import dev.shoal.world.Filter;
import dev.shoal.world.SnapshotRing;
import dev.shoal.world.World;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** What rollback and sleep cost. */
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 3, time = 1)
@BenchmarkMode(Mode.AverageTime)
public class StateBenchmarks {
    private static final int TICKS = 8;

    /** A scene in full motion, with the same eight ticks ahead of it at each call. */
    @State(Scope.Thread)
    public static class Tumbler {
        @Param({"TUMBLER", "CONVEX_ON_MESH"})
        public String scene = "";

        private World world;
        private SnapshotRing ring;
        private long start;

        @Setup
        public void tumble() {
            world = Blueprint.create(Layout.valueOf(scene), 1);
            ring = world.newRing(TICKS + 2);
            IntStream.range(0, 200).forEach(_ -> world.step());
            ring.save();
            world.step();
            ring.save();
            start = world.tick();
        }
    }

    /** The same, put back and stepped once before each call, so that no timed step follows a restore. */
    @State(Scope.Thread)
    public static class Undisturbed {
        @Setup(Level.Invocation)
        public void rewind(Tumbler tumbler) {
            tumbler.ring.restore(tumbler.start - 1);
            tumbler.world.step();
        }
    }

    /** So many pyramids of 55 boxes. */
    @State(Scope.Thread)
    public static class Pyramids {
        @Param({"100 asleep", "100 awake", "10 awake"})
        public String state = "";

        private World world;
        private SnapshotRing ring;

        @Setup
        public void settle() {
            world = Blueprint.create(Layout.SMALL_PYRAMID, Integer.parseInt(state.replaceAll("\\D", "")));
            ring = world.newRing(TICKS + 2);
            if (state.endsWith("awake")) {
                world.addAll(world.query(Filter.of(Body2.class)), new NeverSleeps());
            }
            IntStream.range(0, 120).forEach(_ -> world.step());
        }
    }

    @Benchmark
    public long rollback8(Tumbler tumbler) {
        tumbler.ring.restore(tumbler.start);
        for (int tick = 0; tick < TICKS; tick++) {
            tumbler.world.step();
            tumbler.ring.save();
        }
        return tumbler.world.checksum();
    }

    @Benchmark
    public void steps8(Tumbler tumbler, Undisturbed undisturbed) {
        for (int tick = 0; tick < TICKS; tick++) {
            tumbler.world.step();
        }
    }

    @Benchmark
    public void stepAndSnapshot(Pyramids pyramids) {
        pyramids.world.step();
        pyramids.ring.save();
    }
}
