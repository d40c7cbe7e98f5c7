package dev.shoal.navmesh;

import static dev.shoal.navmesh.Rig.at;
import static dev.shoal.navmesh.Rig.crate;
import static dev.shoal.navmesh.Rig.emptyMesh;
import static dev.shoal.navmesh.Rig.rectangle;
import static dev.shoal.navmesh.Rig.tiles;
import static dev.shoal.navmesh.Rig.vec;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shoal.collision.Shape2;
import dev.shoal.data.Asset;
import dev.shoal.data.DataException;
import dev.shoal.math.Fix;
import dev.shoal.math.Rng;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import dev.shoal.world.Entity;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TerrainTest {
    /** A ground floor, a gallery over its far end, and a ramp beside them. */
    private static NavMesh.Builder twoFloors() {
        return emptyMesh()
                .add(rectangle(0, 0, 10, 10, 0), "ground")
                .add(rectangle(0, 6, 12, 10, 3), "gallery")
                .add(rectangle(10, 0, 12, 2, 0), "ground")
                .add(List.of(vec(10, 0, 2), vec(12, 0, 2), vec(12, 3, 6), vec(10, 3, 6)), "ramp");
    }

    @Test
    void aRouteToTheFloorAboveTakesTheRamp() {
        MeshPathfinder pathfinder = NavMesh.of(twoFloors().bake("mesh")).pathfinder();
        assertThat(pathfinder.find(vec(4, 0.9, 10), vec(7, 3.9, 10)).turns())
                .extracting(Waypoint::at)
                .containsExactly(at(4, 10), at(10, 2), vec(10, 3, 6), vec(7, 3, 10));
        assertThat(pathfinder.floors(Vec2.of(5, 8))).containsExactly(at(5, 8), vec(5, 3, 8));
        assertThat(pathfinder.isClear(at(5, 8), vec(5, 3, 9))).isFalse();
        assertThat(pathfinder.castRay(at(11, 1), at(11, 4))).isEqualTo(vec(11, 1.5, 4));
        assertThat(pathfinder
                        .castRay(at(11, 1), at(11, 40))
                        .distance(vec(11, 3, 10))
                        .toDouble())
                .isLessThan(1e-3);
    }

    @Test
    void anObstacleBlocksOnlyItsOwnFloorAndOnlyWhileItIsThere() {
        try (Rig rig = new Rig(twoFloors())) {
            Entity crate = rig.world.spawn(crate(5, 8, 2, 2));
            assertThat(List.of(rig.pathfinder().fits(at(5, 8)), rig.pathfinder().fits(vec(5, 3, 8))))
                    .containsExactly(false, true);
            assertThat(rig.pathfinder().nearest(at(5.5, 8)).distance(at(6, 8)).toDouble())
                    .isLessThan(1e-3);
            assertThat(rig.pathfinder()
                            .castRay(at(1, 8), at(9, 8))
                            .distance(at(4, 8))
                            .toDouble())
                    .isLessThan(1e-3);
            rig.world.destroy(crate);
            assertThat(rig.pathfinder().isClear(at(1, 8), at(9, 8))).isTrue();
        }
    }

    @Test
    void anObstacleOfNegativeHeightIsRefused() {
        assertThatThrownBy(() -> new Obstacle(at(0, 0), Fix.ZERO, Shape2.circle(Fix.ONE), Fix.of(-1)))
                .hasMessageContaining("height of -1");
    }

    @Test
    void anObstacleIsWidenedByTheAgentsRadius() {
        try (Rig rig = new Rig(new NavMesh.Builder(Fix.HALF, Fix.TWO).add(rectangle(0, 0, 10, 10, 0), ""))) {
            rig.world.spawn(Obstacle.of(at(5, 5), Shape2.circle(Fix.ONE)));
            assertThat(rig.pathfinder().find(at(1, 5), at(9, 5)).cost().toDouble())
                    .isBetween(2 * Math.sqrt(13.75) + 3 * Math.asin(0.375), 8.75);
        }
    }

    @Test
    void aLinkIsTakenWhereItIsCheaperAndOnlyItsOwnWay() {
        try (Rig rig = new Rig(twoFloors())) {
            Entity jump = rig.world.spawn(OffMeshLink.oneWay(vec(2, 3, 6), at(2, 2)));
            MeshRoute down = rig.pathfinder().find(vec(2, 3, 9), at(2, 1));
            assertThat(down.turns())
                    .extracting(Waypoint::link)
                    .containsExactly(Entity.NONE, Entity.NONE, jump, Entity.NONE);
            assertThat(down.cost()).isEqualTo(Fix.of(9));
            assertThat(rig.pathfinder().find(at(2, 1), vec(2, 3, 9)).turns())
                    .extracting(Waypoint::link)
                    .containsOnly(Entity.NONE);
            rig.world.add(jump, new OffMeshLink(vec(2, 3, 6), at(2, 2), true, Fix.of(7)));
            assertThat(rig.pathfinder().find(at(2, 1), vec(2, 3, 9)).cost()).isEqualTo(Fix.of(11));
        }
    }

    @Test
    void aGoalThatIsOffTheMeshOrCutOffGivesTheNearestPointThatCanBeReached() {
        try (Rig rig = new Rig(tiles(List.of(".......", ".#####.", ".#...#.", ".#####.", ".......")))) {
            assertThat(rig.pathfinder().find(at(0.5, 4.5), at(3.5, 2.5)))
                    .returns(false, MeshRoute::reachesGoal)
                    .returns(at(3.5, 4), route -> route.turns().getLast().at());
            assertThat(rig.pathfinder().find(at(0.5, 4.5), at(1e9, 0.5)))
                    .returns(false, MeshRoute::reachesGoal)
                    .returns(at(7, 0.5), route -> route.turns().getLast().at());
            List.of(crate(3.5, 0.5, 1, 1), crate(3.5, 4.5, 1, 1)).forEach(rig.world::spawn);
            assertThat(rig.pathfinder()
                            .find(at(0.5, 4.5), at(6.5, 0.5))
                            .turns()
                            .getLast()
                            .at()
                            .distance(at(3, 0.5))
                            .toDouble())
                    .isLessThan(1e-3);
            rig.world.spawn(new Park.Cost(".", MeshTerrain.BLOCKED));
            rig.run(1);
            assertThat(rig.pathfinder().find(at(0, 0), at(1, 1)).turns()).isEmpty();
        }
    }

    /** Across a border the best way bends by Snell's law, which a fine search along the border finds. */
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 10})
    void aRouteThroughADearAreaIsNearlyTheCheapest(int cost) {
        try (Rig rig =
                new Rig(emptyMesh().add(rectangle(0, 0, 20, 10, 0), "road").add(rectangle(0, 10, 20, 20, 0), "mud"))) {
            rig.world.spawn(new Park.Cost("mud", cost));
            rig.run(1);
            double best = IntStream.range(0, 2000)
                    .mapToDouble(i -> Math.hypot(i / 100.0 - 1, 8) + cost * Math.hypot(18 - i / 100.0, 7))
                    .min()
                    .orElseThrow();
            assertThat(rig.pathfinder().find(at(1, 2), at(18, 17)).cost().toDouble())
                    .isBetween(best - 1e-3, 1.03 * best);
        }
    }

    /** The best way leaves the mud and comes back at the critical angle. The road may be in several polygons. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4})
    void aRouteThroughMudTakesTheRoadBesideIt(int pieces) {
        NavMesh.Builder mesh = emptyMesh().add(rectangle(0, 2, 20, 10, 0), "mud");
        IntStream.range(0, pieces)
                .forEach(i -> mesh.add(rectangle(20.0 * i / pieces, 0, 20.0 * (i + 1) / pieces, 2, 0), "road" + i));
        try (Rig rig = new Rig(mesh)) {
            rig.world.spawn(new Park.Cost("mud", 3));
            rig.run(1);
            double best = 16 + 2 * 4 * Math.sqrt(3 * 3 - 1);

            assertThat(rig.pathfinder().find(at(2, 6), at(18, 6)).cost().toDouble())
                    .isBetween(best - 1e-3, 1.03 * best);
        }
    }

    @Test
    void aRouteHugsTheCornersOfMudThatIsTooDear() {
        try (Rig rig = new Rig(tiles(List.of(".........", "...mmm...", "...mmm...", "...mmm...")))) {
            rig.world.spawn(new Park.Cost("m", 9));
            rig.run(1);
            assertThat(rig.pathfinder().find(at(0, 4), at(9, 4)).turns())
                    .extracting(Waypoint::at)
                    .containsExactly(at(0, 4), at(3, 1), at(6, 1), at(9, 4));
        }
    }

    @Test
    void randomPointsAreEvenAndOpen() {
        try (Rig rig = new Rig(twoFloors())) {
            rig.world.spawn(crate(2.5, 5, 5, 10));
            MeshPathfinder pathfinder = rig.pathfinder();
            Rng random = Rng.seeded(1);
            List<Vec3> points = Stream.generate(() -> pathfinder.randomPoint(random))
                    .limit(11_000)
                    .toList();
            assertThat(points)
                    .allMatch(pathfinder::fits)
                    .filteredOn(point -> point.y().equals(Fix.of(3)))
                    .hasSizeBetween(4600, 5000);
        }
    }

    @Test
    void aFloorOfTilesBecomesOnePolygon() {
        assertThat(NavMesh.of(tiles(Collections.nCopies(40, ".".repeat(50))).bake("mesh"))
                        .polygons())
                .isOne();
    }

    @Test
    void whatMakesNoMeshIsNamedWithItsPlace() {
        List<Vec2> square = List.of(Vec2.of(0, 0), Vec2.of(4, 0), Vec2.of(4, 4), Vec2.of(0, 4));
        assertThatThrownBy(() -> emptyMesh()
                        .add(rectangle(0, 0, 4, 4, 0), "")
                        .add(rectangle(2, 2, 6, 6, 0.1), "")
                        .bake("mesh"))
                .hasMessageContaining("cross around (3, ");
        assertThatThrownBy(() -> emptyMesh()
                        .add(rectangle(0, 0, 4, 4, 0), "")
                        .add(rectangle(0, 0, 4, 4, 0), "")
                        .bake("mesh"))
                .hasMessageContaining("overlap along the edge from (0, 0, 0)");
        assertThatThrownBy(() -> emptyMesh().add(List.of(at(0, 0), at(4, 4), at(4, 0), at(0, 4)), ""))
                .hasMessageContaining("Edges cross");
        assertThatThrownBy(() -> emptyMesh()
                        .addOutline(
                                square,
                                List.of(square.stream().map(Vec2.of(9, 0)::plus).toList()),
                                ""))
                .hasMessageContaining("outside its outline");
        assertThatThrownBy(() -> emptyMesh()
                        .add(List.of(at(0, 0), at(4, 0), vec(4, 4, 0)), "")
                        .bake("mesh"))
                .hasMessageContaining("Is Y up");
        assertThatThrownBy(() -> emptyMesh().add(rectangle(0, 0, 17_000, 4, 0), ""))
                .hasMessageContaining("within 16000");
    }

    @Test
    void anyDamageToAMeshIsNoticed() {
        ByteBuffer whole = twoFloors().bake("mesh").bytes();
        byte[] bytes = new byte[whole.remaining()];
        for (int at = 0; at < bytes.length; at++) {
            whole.get(0, bytes);
            bytes[at] ^= 4;
            for (byte[] damaged : List.of(bytes, Arrays.copyOf(bytes, at))) {
                assertThatThrownBy(() -> NavMesh.of(Asset.of("cellar", damaged)))
                        .isInstanceOf(DataException.class)
                        .hasMessageContaining("cellar");
            }
        }
    }
}
