package dev.shoal.navmesh;

import static dev.shoal.navmesh.Rig.at;
import static dev.shoal.navmesh.Rig.crate;
import static dev.shoal.navmesh.Rig.emptyMesh;
import static dev.shoal.navmesh.Rig.fix;
import static dev.shoal.navmesh.Rig.overlap;
import static dev.shoal.navmesh.Rig.rectangle;
import static dev.shoal.navmesh.Rig.tiles;
import static dev.shoal.navmesh.Rig.vec;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.shoal.collision.Shape2;
import dev.shoal.inspect.Inspection;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.world.Draw;
import dev.shoal.world.Entity;
import dev.shoal.world.Figure;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JourneysTest {
    @Test
    void anAgentFollowsItsRouteAtFullSpeedAndKeepsToTheSurface() {
        try (Rig rig = new Rig(emptyMesh()
                .add(rectangle(0, 0, 10, 2, 0), "")
                .add(List.of(at(8, 2), at(10, 2), vec(10, 3, 8), vec(8, 3, 8)), "")
                .add(rectangle(0, 8, 10, 10, 3), ""))) {
            Entity agent = rig.send(at(1, 1), vec(1, 3, 9));
            MeshPathfinder pathfinder = rig.pathfinder();
            for (int tick = 0; tick < 206; tick++) {
                rig.run(1);
                assertThat(pathfinder.nearest(rig.get(agent).at()))
                        .isEqualTo(rig.get(agent).at());
            }
            assertThat(rig.status(agent)).isEqualTo(Journey.Status.ARRIVED);
            assertThat(rig.get(agent).at().distance(vec(1, 3, 9)).toDouble()).isLessThan(0.01);
        }
    }

    @Test
    void aChangeTellsOnlyTheAgentWhoseRouteItCrosses() {
        try (Rig rig = new Rig(emptyMesh().add(rectangle(0, 0, 30, 20, 0), ""))) {
            List<Entity> agents = List.of(rig.send(at(1, 5), at(29, 5)), rig.send(at(1, 15), at(29, 15)));
            rig.run(10);
            rig.world.spawn(crate(15, 5, 2, 4));
            assertThat(rig.run(300, Park.Told.class)).containsExactly(new Park.Told(agents.getFirst()));
            assertThat(agents).extracting(rig::status).containsOnly(Journey.Status.ARRIVED);
        }
    }

    @Test
    void itWaitsAtADoorThatHasClosedAndGoesOnWhenThatOpens() {
        try (Rig rig = new Rig(tiles(List.of("......d......", "......d......")))) {
            Entity agent = rig.send(at(1, 1), at(12, 1));
            rig.run(10);
            rig.world.spawn(new Park.Cost("d", MeshTerrain.BLOCKED));
            assertThat(rig.run(100, Park.Told.class)).hasSize(1);
            assertThat(rig.status(agent)).isEqualTo(Journey.Status.UNREACHABLE);
            assertThat(rig.get(agent).at().x().toDouble()).isBetween(5.99, 6.0);
            assertThat(Inspection.of(rig.world).layer("navmesh:mesh"))
                    .extracting(figure -> ((Figure.Line) figure).colour())
                    .contains(Draw.RED, Draw.WHITE);
            rig.world.spawn(new Park.Cost("d", 1));
            rig.run(70);
            assertThat(rig.status(agent)).isEqualTo(Journey.Status.ARRIVED);
        }
    }

    @Test
    void anIdleAgentNearACrateHoldsNobodyAtItsCorner() {
        SplittableRandom random = new SplittableRandom(1);
        for (int layout = 0; layout < 100; layout++) {
            try (Rig rig = new Rig(emptyMesh().add(rectangle(0, 0, 20, 20, 0), ""))) {
                rig.world.spawn(crate(5, random.nextDouble(9, 10), random.nextDouble(0.5, 2), random.nextDouble(1, 3)));
                Vec3 idle = at(random.nextDouble(4, 7), random.nextDouble(10, 12));
                rig.send(idle, idle);
                Entity agent = rig.send(at(9, 10), at(1, 10));
                rig.run(300);
                assertThat(rig.get(agent).at().distance(at(1, 10)).toDouble())
                        .as("layout %d", layout)
                        .isLessThan(0.05);
            }
        }
    }

    @Test
    void aGoalThatIsCoveredIsNotReachedOnTheFloorBelow() {
        try (Rig rig = new Rig(emptyMesh()
                .add(rectangle(0, 0, 10, 4, 0), "")
                .add(List.of(at(10, 0), vec(16, 3, 0), vec(16, 3, 2), at(10, 2)), "")
                .add(List.of(vec(16, 3, 0), vec(18, 3, 0), vec(18, 3, 4), vec(16, 3, 4)), "")
                .add(rectangle(0, 2, 16, 4, 3), ""))) {
            Entity cover = rig.world.spawn(Obstacle.of(vec(6, 3, 3), Shape2.circle(Fix.TWO)));
            Entity agent = rig.send(vec(14, 3, 3), vec(6, 3, 3));
            rig.run(400);
            assertThat(rig.status(agent)).isEqualTo(Journey.Status.UNREACHABLE);
            assertThat(rig.get(agent).at().y()).isEqualTo(Fix.of(3));
            rig.world.destroy(cover);
            rig.run(60);
            assertThat(rig.status(agent)).isEqualTo(Journey.Status.ARRIVED);
        }
    }

    @Test
    void aRouteDoesNotCutThroughACornerThatItAlsoTurnsAt() {
        MeshPathfinder pathfinder = NavMesh.of(emptyMesh()
                        .add(rectangle(0, 0, 12, 2, 0), "")
                        .add(rectangle(0, 2, 2, 6, 0), "")
                        .add(List.of(at(2, 4), at(8, 2), at(2, 6)), "")
                        .add(List.of(at(8, 2), at(10, 2), at(12, 6)), "")
                        .bake("pinch"))
                .pathfinder();
        double length = Math.hypot(1, 3) + 6 + Math.hypot(4, 4);
        assertThat(pathfinder.find(at(1, 5), at(12, 6)).cost().toDouble()).isCloseTo(length, within(0.001));
        assertThat(pathfinder.find(at(12, 6), at(1, 5)).cost().toDouble()).isCloseTo(length, within(0.001));
    }

    @Test
    void agentsThatArePushedFromGoalsOfTheirOwnWalkBack() {
        List<Vec3> starts = IntStream.range(0, 30)
                .mapToObj(i -> at(1.2 * (i % 6), 1.2 * Math.floorDiv(i, 6)))
                .toList();
        try (Rig rig = new Rig(emptyMesh().add(rectangle(-30, -30, 30, 30, 0), ""))) {
            List<Entity> agents = IntStream.range(0, 30)
                    .mapToObj(i -> rig.send(starts.get(i), starts.get(7 * i % 30)))
                    .toList();
            rig.run(900);
            for (int i = 0; i < 30; i++) {
                assertThat(rig.get(agents.get(i))
                                .at()
                                .distance(starts.get(7 * i % 30))
                                .toDouble())
                        .isLessThan(0.81);
            }
        }
    }

    @Test
    void itTakesALinkAndWalksOutOfAnObstacleThatFallsOnIt() {
        try (Rig rig = new Rig(emptyMesh().add(rectangle(0, 0, 6, 6, 0), "").add(rectangle(8, 0, 14, 6, 4), ""))) {
            rig.world.spawn(OffMeshLink.twoWay(at(6, 3), vec(8, 4, 3)));
            rig.world.spawn(crate(1, 1, 3, 3));
            Entity agent = rig.send(at(1, 1), vec(13, 4, 5));
            Set<Journey.Status> seen = new LinkedHashSet<>();
            IntStream.range(0, 200).forEach(_ -> {
                rig.run(1);
                seen.add(rig.status(agent));
            });
            assertThat(seen)
                    .containsExactly(
                            Journey.Status.WAITING_FOR_ROUTE,
                            Journey.Status.MOVING,
                            Journey.Status.ON_LINK,
                            Journey.Status.ARRIVED);
            assertThat(rig.get(agent).at().distance(vec(13, 4, 5)).toDouble()).isLessThan(0.01);
        }
    }

    /** An agent is 0.8 wide, and the mesh is where its middle can be. So the narrowest door takes one at a time. */
    @ParameterizedTest
    @CsvSource({"0.05, 1, 3", "0.2, 1, 1", "0.2, 1, 10", "0.2, 5, 6", "0.7, 5, 10", "1, 1, 25", "2, 3, 40"})
    void twoCrowdsGetThroughADoorFromBothSides(double width, double length, int each) {
        try (Rig rig = new Rig(emptyMesh()
                .add(rectangle(-20, -8, 0, 8, 0), "")
                .add(rectangle(0, -width / 2, length, width / 2, 0), "")
                .add(rectangle(length, -8, 20 + length, 8, 0), ""))) {
            List<Entity> agents = new ArrayList<>();
            for (int i = 0; i < each; i++) {
                int row = i / 5;
                agents.add(rig.send(at(-3 - row, i % 5 - 2), at(length + 18 - 1.5 * row, 2 * (i % 5) - 4)));
                agents.add(rig.send(at(length + 3 + row, i % 5 - 2), at(-18 + 1.5 * row, 2 * (i % 5) - 4)));
            }
            int tick = 0;
            for (;
                    tick < 3000 + 120 * each
                            && !agents.stream().allMatch(agent -> rig.status(agent) == Journey.Status.ARRIVED);
                    tick++) {
                rig.run(1);
                assertThat(overlap(agents.stream().map(rig::get).toList())).isLessThan(0.1);
            }
            assertThat(agents).extracting(rig::status).containsOnly(Journey.Status.ARRIVED);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 20, 150})
    void aCrowdSettlesAtASharedGoalAndThenStandsStill(int count) {
        try (Rig rig = new Rig(emptyMesh().add(rectangle(-30, -30, 30, 30, 0), ""))) {
            List<Entity> agents = IntStream.range(0, count)
                    .mapToObj(i -> rig.send(at(i % 10 - 28, Math.floorDiv(i, 10) * 1.5 - 9), at(5, 0)))
                    .toList();
            rig.run(900);
            List<Vec3> settled =
                    agents.stream().map(agent -> rig.get(agent).at()).toList();
            rig.run(60);
            assertThat(agents).extracting(agent -> rig.get(agent).at()).isEqualTo(settled);
            assertThat(agents).extracting(rig::status).containsOnly(Journey.Status.ARRIVED);
            assertThat(settled).allMatch(at -> at.distance(at(5, 0)).toDouble() < 1 + 1.2 * Math.sqrt(count));
        }
    }

    @Test
    void aHigherPriorityKeepsItsLineAndAStandingCrowdLetsOneThrough() {
        try (Rig rig =
                new Rig(emptyMesh().add(rectangle(0, -5, 30, 5, 0), "").add(rectangle(0, 20, 30, 21.5, 0), ""))) {
            Entity king = rig.send(at(1, 0), at(29, 0));
            AgentMut.of(rig.world, king).priority(1);
            rig.send(at(29, 0), at(1, 0));
            Entity waiter = rig.send(at(1, 21), at(29, 21));
            IntStream.range(0, 12)
                    .forEach(i -> rig.world.spawn(
                            Agent.of(at(10 + Math.floorDiv(i, 2), 20.3 + 0.9 * (i % 2)), fix(0.4), Fix.of(3))));
            IntStream.range(0, 290).forEach(_ -> {
                rig.run(1);
                assertThat(rig.get(king).at().z().abs().toDouble()).isLessThan(0.15);
            });
            assertThat(rig.status(king)).isEqualTo(Journey.Status.ARRIVED);
            rig.run(600);
            assertThat(rig.status(waiter)).isEqualTo(Journey.Status.ARRIVED);
        }
    }
}
