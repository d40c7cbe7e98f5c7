package dev.shoal.navmesh;

import static dev.shoal.navmesh.Rig.at;
import static dev.shoal.navmesh.Rig.crate;
import static dev.shoal.navmesh.Rig.tiles;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shoal.math.Fix;
import dev.shoal.world.Entity;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RequestsTest {
    /** Walls that leave a gap at each end in turn. */
    static NavMesh.Builder serpentine(int turns) {
        return tiles(IntStream.range(0, 2 * turns + 1)
                .mapToObj(z -> z % 2 == 0 ? "....d....." : z % 4 == 1 ? "########.." : "..########")
                .toList());
    }

    @Test
    void searchesShareABudgetAndAnswerInOrder() {
        try (Rig rig = new Rig(serpentine(20))) {
            rig.world.spawn(new Park.Budget(10));
            List<Entity> askers = Stream.of(40.5, 0.5, 20.5)
                    .map(z -> rig.world.spawn(new Park.Ask(at(0.5, 0.5), at(9, z))))
                    .toList();
            assertThat(rig.run(5, Park.Answered.class)).isEmpty();
            rig.world.destroy(askers.getLast());
            assertThat(rig.run(200, Park.Answered.class))
                    .extracting(Park.Answered::asker)
                    .containsExactly(askers.get(0), askers.get(1));
        }
    }

    @Test
    void aLaterRequestTakesThePlaceOfTheAskersOwn() {
        try (Rig rig = new Rig(serpentine(20))) {
            rig.world.spawn(new Park.Budget(10));
            Entity asker = rig.world.spawn(new Park.Ask(at(0.5, 0.5), at(9, 40.5)));
            rig.run(3);
            rig.world.add(asker, new Park.Ask(at(0.5, 0.5), at(3.5, 0.5)));
            assertThat(rig.run(200, Park.Answered.class)).containsExactly(new Park.Answered(asker, true, Fix.of(3)));
        }
    }

    @Test
    void anObstacleThatMovesInEveryTickStarvesNoSearchAndTheAnswerIsForTheTerrainAsItIs() {
        try (Rig rig = new Rig(serpentine(20))) {
            rig.world.spawn(new Park.Budget(10));
            rig.world.spawn(new Park.Ask(at(0.5, 0.5), at(9, 40.5)));
            Entity cart = rig.world.spawn(crate(2, 2, 0.5, 0.5));
            List<Park.Answered> answers = List.of();
            for (int tick = 0; tick < 60 && answers.isEmpty(); tick++) {
                rig.world.add(cart, crate(3 + tick / 20.0, 2.2, 0.5, 0.4 + tick / 200.0));
                answers = rig.run(1, Park.Answered.class);
            }
            assertThat(answers)
                    .singleElement()
                    .returns(rig.pathfinder().find(at(0.5, 0.5), at(9, 40.5)).cost(), Park.Answered::cost);
        }
    }

    @ParameterizedTest
    @CsvSource({"lava, 1, 'has no area lava. It has [., d]'", "d, 256, from 0 to 255"})
    void aWrongCostIsNamed(String area, int cost, String message) {
        try (Rig rig = new Rig(serpentine(1))) {
            rig.world.spawn(new Park.Cost(area, cost));
            assertThatThrownBy(() -> rig.run(1)).rootCause().hasMessageContaining(message);
        }
    }
}
