package dev.shoal.navmesh;

import static dev.shoal.navmesh.Rig.at;
import static dev.shoal.navmesh.Rig.crate;
import static dev.shoal.navmesh.Rig.emptyMesh;
import static dev.shoal.navmesh.Rig.rectangle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.shoal.math.Fix;
import dev.shoal.world.Entity;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A search passes by a part of the mesh that has one way in, unless that part can shorten the route. */
class PocketsTest {
    /** A hall, with a bay along its side, and an aisle behind that. The areas keep the polygons apart. */
    private static NavMesh.Builder hall() {
        return emptyMesh()
                .add(rectangle(-2, 0, 0, 2, 0), "porch")
                .add(rectangle(0, 0, 40, 2, 0), "hall")
                .add(rectangle(1, 2, 39, 3, 0), "bay")
                .add(rectangle(1, 3, 39, 4, 0), "aisle");
    }

    @Test
    void aRouteGoesThroughOneToGetRoundAnObstacle() {
        try (Rig rig = new Rig(hall().add(rectangle(40, 0, 42, 2, 0), "porch"))) {
            rig.world.spawn(crate(20, 1, 2, 3));

            assertThat(rig.pathfinder().find(at(-1, 1), at(41, 1)).cost().toDouble())
                    .isCloseTo(2 * Math.hypot(20, 1.5) + 2, within(1e-3));
        }
    }

    @Test
    void aRouteTakesCheaperGroundDeepInOne() {
        try (Rig rig = new Rig(hall().add(rectangle(40, 0, 42, 2, 0), "porch"))) {
            List.of("porch", "hall", "bay").forEach(area -> rig.world.spawn(new Park.Cost(area, 9)));
            rig.run(1);

            assertThat(rig.pathfinder().find(at(-1, 1), at(41, 1)).cost().toDouble())
                    .isLessThan(9 * 42 / 2.0);
        }
    }

    @Test
    void aRouteTakesALinkDeepInOneForAsLongAsItIsThere() {
        try (Rig rig = new Rig(hall().add(rectangle(50, 0, 52, 2, 0), "island"))) {
            Entity jump = rig.world.spawn(OffMeshLink.oneWay(at(39, 4), at(51, 1)));
            assertThat(rig.pathfinder().find(at(-1, 1), at(52, 1)).reachesGoal())
                    .isTrue();

            rig.world.destroy(jump);
            assertThat(rig.pathfinder().find(at(-1, 1), at(52, 1)).reachesGoal())
                    .isFalse();
        }
    }

    @Test
    void aSearchThatHasPassedOneByTakesALinkThatAppearsInIt() {
        NavMesh.Builder mesh = RequestsTest.serpentine(20)
                .add(rectangle(2, -1, 3, 0, 0), "bay")
                .add(rectangle(2, -2, 3, -1, 0), "niche");
        try (Rig rig = new Rig(mesh)) {
            rig.world.spawn(new Park.Budget(10));
            rig.world.spawn(new Park.Ask(at(0.5, 0.5), at(9, 40.5)));
            assertThat(rig.run(4, Park.Answered.class)).isEmpty();

            rig.world.spawn(OffMeshLink.oneWay(at(2.5, -1.5), at(9, 40.5)));

            assertThat(rig.run(200, Park.Answered.class))
                    .singleElement()
                    .matches(answer -> answer.cost().isLessThan(Fix.of(50)));
        }
    }
}
