package dev.shoal.navmesh;

import static dev.shoal.navmesh.Rig.at;
import static dev.shoal.navmesh.Rig.fix;
import static dev.shoal.navmesh.Rig.overlap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.navigation.Navigation;
import dev.shoal.schema.Component;
import dev.shoal.schema.Game;
import dev.shoal.schema.Job;
import dev.shoal.schema.Start;
import dev.shoal.world.Entity;
import dev.shoal.world.World;
import dev.shoal.world.WorldOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Avoidance without a mesh. */
class AvoidanceTest {
    @Component
    record Aim(Vec3 at) {}

    static final class Seek {
        @Job
        static void seek(AgentMut agent, AimView aim) {
            agent.preferredVelocity(aim.at().minus(agent.at()).clampLength(agent.speed()));
        }
    }

    @Game(
            ticksPerSecond = 4,
            extensions = Navigator.class,
            systems = {Seek.class, Navigator.Step.class})
    static final class Plain {
        private Plain() {}
    }

    @Game(
            ticksPerSecond = 30,
            extensions = Navigator.class,
            systems = {Lane.Build.class, Seek.class, Navigator.StepOnGrid.class})
    static final class Lane {
        private Lane() {}

        static final class Build {
            @Start
            static void build(Navigation navigation) {
                navigation.reset(30, 2, 1);
            }
        }
    }

    /** That of RVO2. */
    @Test
    void theCircleFinishesWithoutOverlaps() {
        try (World world = PlainWorld.create(1)) {
            AvoidanceMut.of(world).set(new Avoidance(Fix.of(10), Fix.of(15), 10));
            List<Entity> agents = IntStream.range(0, 250)
                    .mapToObj(i -> at(200 * Math.cos(i * Math.PI / 125), 200 * Math.sin(i * Math.PI / 125)))
                    .map(at -> aim(world, Agent.of(at, fix(1.5), Fix.TWO), at.negate()))
                    .toList();
            while (world.tick() < 3000 && !haveArrived(world, agents, 1.5)) {
                world.step();
                assertThat(overlap(agents.stream()
                                .map(agent -> AgentView.of(world, agent).get())
                                .toList()))
                        .isLessThan(0.1);
            }
            assertThat(haveArrived(world, agents, 1.5)).isTrue();
        }
    }

    @Test
    void agentsOnOneSpotPartAndThreadsChangeNoBit() {
        List<Long> checksums = new ArrayList<>();
        for (int threads : List.of(1, 3)) {
            try (World world = PlainWorld.create(1, WorldOptions.DEFAULT.withThreads(threads))) {
                List<Entity> agents = IntStream.range(0, 300)
                        .mapToObj(i -> world.spawn(Agent.of(at(i % 30 * 9, 0), fix(0.4), Fix.ONE)))
                        .toList();
                IntStream.range(0, 100).forEach(_ -> world.step());
                assertThat(overlap(agents.stream()
                                .map(agent -> AgentView.of(world, agent).get())
                                .toList()))
                        .isLessThan(0.1);
                checksums.add(world.checksum());
            }
        }
        assertThat(checksums.getFirst()).isEqualTo(checksums.getLast());
    }

    @Test
    void onTheGridTheyPassInALaneAndEnterNoBlockedCell() {
        try (World world = LaneWorld.create(1)) {
            List<Entity> agents = IntStream.range(0, 8)
                    .mapToObj(i -> aim(
                            world,
                            Agent.of(at(i < 4 ? 1 + i : 21 + i, 0.1), fix(0.4), Fix.of(3)),
                            at(i < 4 ? 20 + 2 * i : 2 * i - 6, 1)))
                    .toList();
            for (int tick = 0; tick < 900; tick++) {
                world.step();
                assertThat(agents)
                        .allMatch(agent -> AgentView.of(world, agent).at().z().toDouble() >= 0
                                && AgentView.of(world, agent).at().z().toDouble() < 2);
            }
            assertThat(haveArrived(world, agents, 0.5)).isTrue();
        }
    }

    private static Entity aim(World world, Agent agent, Vec3 goal) {
        Entity entity = world.spawn(agent);
        world.add(entity, new Aim(goal));
        return entity;
    }

    private static boolean haveArrived(World world, List<Entity> agents, double within) {
        return agents.stream()
                .allMatch(agent -> AgentView.of(world, agent)
                                .at()
                                .distance(AimView.of(world, agent).at())
                                .toDouble()
                        < within);
    }
}
