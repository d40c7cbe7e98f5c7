package dev.shoal.bench.physics;

import dev.shoal.inspect.Inspection;
import dev.shoal.testbed.simulation.Layout;
import dev.shoal.world.World;
import java.util.List;
import java.util.stream.IntStream;

/** How well a library holds a scene, and how large Shoal's state of one is. */
public final class Quality {
    private static final int STEPS = 200;

    private Quality() {}

    /** How far the top of the pyramid is from where it began. */
    public static double sag(String library) {
        World world = Blueprint.create(Layout.PYRAMID, 1);
        int top = Blueprint.of(world).bodies().size() - 1;
        try (Sandbox sandbox = Sandbox.of(library, world)) {
            Sandbox.Pose start = sandbox.pose(top);
            sandbox.run(STEPS);
            return sandbox.pose(top).distance(start);
        }
    }

    /** The widest gap at a hinge of the grid, as the mean over every twentieth step. */
    public static double stretch(String library) {
        World world = Blueprint.create(Layout.JOINT_GRID, 1);
        List<Blueprint.Hinge> hinges = Blueprint.of(world).hinges();
        try (Sandbox sandbox = Sandbox.of(library, world)) {
            double sum = 0;
            for (int step = 0; step < STEPS; step += SceneBenchmarks.STEPS) {
                sandbox.run(SceneBenchmarks.STEPS);
                sum += hinges.stream()
                        .mapToDouble(hinge -> sandbox.pose(hinge.a())
                                .at(hinge.joint().anchorA())
                                .distance(
                                        sandbox.pose(hinge.b()).at(hinge.joint().anchorB())))
                        .max()
                        .orElseThrow();
            }
            return sum * SceneBenchmarks.STEPS / STEPS;
        }
    }

    public static double pyramidMegabytes() {
        try (World world = Blueprint.create(Layout.PYRAMID, 1)) {
            IntStream.range(0, STEPS).forEach(_ -> world.step());
            return Inspection.of(world).memory().values().stream()
                            .mapToLong(Long::longValue)
                            .sum()
                    / 1e6;
        }
    }
}
