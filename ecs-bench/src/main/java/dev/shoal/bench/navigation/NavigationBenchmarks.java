package dev.shoal.bench.navigation;

import dev.shoal.navigation.Pathfinder;
import dev.shoal.rts.survey.MovingAi;
import dev.shoal.rts.survey.Scenario;
import dev.shoal.rts.survey.Survey;
import dev.shoal.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Every scenario of one map, once, after a warm-up on one in twenty. A route that is not optimal fails the run. */
@Warmup(iterations = 0)
@Measurement(iterations = 1)
@BenchmarkMode(Mode.SingleShotTime)
@State(Scope.Thread)
public class NavigationBenchmarks {
    /** A {@code .map} file, with its {@code .map.scen} beside it. */
    @Param("")
    public String map = "";

    @Param({"shoal", "gdx-ai"})
    public String library = "";

    private List<Scenario> scenarios;

    /** Shoal's copies and prepares the terrain, within the time. */
    private Supplier<ToDoubleFunction<Scenario>> solvers;

    @Setup
    public void read() throws IOException {
        Survey.Plan plan = MovingAi.readMap(Path.of(map));
        scenarios = MovingAi.readScenarios(Path.of(map + ".scen"), plan);
        if (library.equals("shoal")) {
            World world = Survey.open(plan);
            solvers = () -> {
                Pathfinder pathfinder = world.derive(Pathfinder.OF_STATE);
                return scenario -> pathfinder
                        .find(scenario.start(), scenario.goal(), 1)
                        .cost()
                        .toDouble();
            };
        } else {
            GdxGrid grid = new GdxGrid(plan);
            solvers = () -> grid::solve;
        }
        solve(20);
    }

    @Benchmark
    public void paths() {
        solve(1);
    }

    private void solve(int oneIn) {
        ToDoubleFunction<Scenario> solver = solvers.get();
        for (int i = 0; i < scenarios.size(); i += oneIn) {
            double length = solver.applyAsDouble(scenarios.get(i));
            // Sums of floats drift, so gdx-ai may take a route that is longer by a hair.
            if (!scenarios.get(i).isOptimal(length)
                    && (library.equals("shoal")
                            || Math.abs(length / scenarios.get(i).length() - 1) > 1e-3)) {
                throw new IllegalStateException(library + " found a route of " + length + " for " + scenarios.get(i));
            }
        }
    }
}
