package dev.shoal.bench.navmesh;

import dev.shoal.navmesh.MeshPathfinder;
import dev.shoal.navmesh.NavMesh;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** All queries of the aurora, and the first ten seconds of a thousand agents that cross each other's ways on it. */
@Warmup(iterations = 2)
@Measurement(iterations = 3)
@BenchmarkMode(Mode.SingleShotTime)
public class NavMeshBenchmarks {
    private static final int TICKS = 300;

    @State(Scope.Thread)
    public static class Given {
        @Param({"shoal", "detour"})
        public String library = "";

        private final Aurora aurora = Aurora.read();
        private final MeshPathfinder ours = NavMesh.of(aurora.asset()).pathfinder();
        private final Detour theirs = new Detour(NavMesh.of(aurora.asset()));
    }

    @State(Scope.Thread)
    public static class Walking {
        private Throng throng;

        @Setup(Level.Iteration)
        public void gather(Given given) {
            throng = Throng.of(
                    given.library,
                    given.aurora.asset(),
                    Throng.trips(
                            given.aurora.asset(),
                            given.aurora.queries().getFirst().getFirst(),
                            1000));
        }
    }

    @Benchmark
    public double paths(Given given) {
        return given.aurora.queries().stream()
                .mapToDouble(ends -> given.library.equals("shoal")
                        ? given.ours
                                .find(ends.getFirst(), ends.getLast())
                                .cost()
                                .toDouble()
                        : given.theirs.length(ends.getFirst(), ends.getLast()))
                .sum();
    }

    @Benchmark
    @OperationsPerInvocation(TICKS)
    public void crowd(Walking walking) {
        IntStream.range(0, TICKS).forEach(_ -> walking.throng.step());
    }
}
