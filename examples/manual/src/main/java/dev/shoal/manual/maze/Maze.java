package dev.shoal.manual.maze;

import dev.shoal.data.Asset;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import dev.shoal.navmesh.Agent;
import dev.shoal.navmesh.AgentView;
import dev.shoal.navmesh.Journey;
import dev.shoal.navmesh.JourneyView;
import dev.shoal.navmesh.MeshNavigation;
import dev.shoal.navmesh.NavMesh;
import dev.shoal.navmesh.Navigator;
import dev.shoal.schema.Game;
import dev.shoal.schema.Start;
import dev.shoal.world.Entity;
import dev.shoal.world.WorldOptions;
import java.util.List;

/** An agent walks round a corner. */
@Game(
        ticksPerSecond = 30,
        extensions = Navigator.class,
        systems = {Maze.Open.class, Navigator.Step.class})
final class Maze {
    static final class Open {
        @Start
        static void open(MeshNavigation navigation) {
            navigation.reset("hall");
        }
    }

    public static void main(String[] args) {
        List<Vec2> outline =
                List.of(Vec2.of(0, 0), Vec2.of(9, 0), Vec2.of(9, 9), Vec2.of(7, 9), Vec2.of(7, 2), Vec2.of(0, 2));
        Asset hall = new NavMesh.Builder(Fix.HALF, Fix.TWO)
                .addOutline(outline, List.of(), "floor")
                .bake("hall");
        try (MazeWorld world = MazeWorld.create(1, WorldOptions.DEFAULT.with(hall))) {
            Entity guard = world.spawn(Agent.of(Vec3.of(1, 0, 1), Fix.HALF, Fix.of(3)));
            world.add(guard, Journey.to(Vec3.of(8, 0, 8)));
            while (JourneyView.of(world, guard).status() != Journey.Status.ARRIVED) {
                world.step();
            }
            System.out.println(AgentView.of(world, guard).at());
        }
    }
}
