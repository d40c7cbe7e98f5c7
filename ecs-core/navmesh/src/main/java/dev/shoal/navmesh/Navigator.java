package dev.shoal.navmesh;

import dev.shoal.extension.Extension;
import dev.shoal.extension.Host;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import dev.shoal.navigation.Terrain;
import dev.shoal.schema.Job;
import dev.shoal.schema.PerTick;
import dev.shoal.schema.SystemGroup;
import dev.shoal.world.Tick;

/** Navigation meshes and crowds. A game lists this class among its extensions, and {@link Step} among its systems if it has agents. */
public final class Navigator implements Extension {
    /** Each world makes its own. */
    public Navigator() {}

    /** Takes each {@link Journey} on, and moves each {@link Agent} by one tick. */
    @SystemGroup({Journeys.Plan.class, Journeys.Follow.class, Avoid.class})
    @SuppressWarnings("exports") // Only the processor reads the list.
    public static final class Step {
        private Step() {}
    }

    /** In place of {@link Step}, for a game on the grid of {@link Terrain}. An agent's x and z are in cells, and its middle enters no blocked one. */
    @SystemGroup({Avoid.class, KeepToGrid.class})
    @SuppressWarnings("exports")
    public static final class StepOnGrid {
        private StepOnGrid() {}
    }

    static final class Avoid {
        private Avoid() {}

        @PerTick
        static void avoid(Guide guide, AvoidanceView avoidance, Tick tick) {
            if (tick.delta().signum() > 0) {
                guide.moveAgents(avoidance.get(), tick.delta());
            }
        }
    }

    static final class KeepToGrid {
        private KeepToGrid() {}

        /** Makes the move again one axis at a time, so that an agent slides along a wall. */
        @Job
        static void keep(AgentMut agent, Terrain terrain, Tick tick) {
            Vec3 end = agent.at();
            Vec3 start = end.minus(agent.velocity().times(tick.delta()));
            if (isOpen(terrain, start)) {
                Vec3 half = isOpen(terrain, start.withX(end.x())) ? start.withX(end.x()) : start;
                agent.at(isOpen(terrain, half.withZ(end.z())) ? half.withZ(end.z()) : half);
            }
        }

        private static boolean isOpen(Terrain terrain, Vec3 at) {
            return terrain.cost(Vec2.of(at.x(), at.z()).floor()) != Terrain.BLOCKED;
        }
    }

    @Override
    public String name() {
        return "navmesh";
    }

    @Override
    public void install(Host host) {
        Hosted.install(host);
    }
}
