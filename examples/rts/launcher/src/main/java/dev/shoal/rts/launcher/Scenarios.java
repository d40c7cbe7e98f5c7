package dev.shoal.rts.launcher;

import dev.shoal.navigation.Pathfinder;
import dev.shoal.rts.survey.MovingAi;
import dev.shoal.rts.survey.Scenario;
import dev.shoal.rts.survey.Survey;
import dev.shoal.world.World;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;

/** Solves a file of scenarios, and checks each route by the map's own rules. */
final class Scenarios {
    private static final int MAX_SHOWN = 20;

    private Scenarios() {}

    /** Throws, after its last line, unless every route is legal and as short as the file says. */
    static void solve(Path map, Path file, PrintWriter out) throws IOException {
        Survey.Plan plan = MovingAi.readMap(map);
        List<Scenario> scenarios = MovingAi.readScenarios(file, plan);
        int wrong = 0;
        try (World world = Survey.open(plan)) {
            Pathfinder pathfinder = world.derive(Pathfinder.OF_STATE);
            for (Scenario scenario : scenarios) {
                double length = scenario.measure(
                        pathfinder.find(scenario.start(), scenario.goal(), 1).turns(), plan);
                if (!scenario.isOptimal(length) && ++wrong <= MAX_SHOWN) {
                    out.println("line " + scenario.line() + ": "
                            + (Double.isNaN(length) ? "no legal route was found" : "the route is " + length + " long")
                            + ", and the file says " + scenario.length());
                }
            }
        }
        out.println("optimal=" + (scenarios.size() - wrong) + " of=" + scenarios.size());
        if (wrong > 0) {
            throw new IOException(file + ": " + wrong + " routes differ from the file's");
        }
    }
}
