package dev.shoal.boids.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.shoal.boids.schema.Bodies.Heading;
import dev.shoal.boids.schema.Bodies.Position;
import dev.shoal.boids.schema.PlayerView;
import dev.shoal.boids.schema.PositionMut;
import dev.shoal.boids.schema.PositionView;
import dev.shoal.boids.schema.ScoreView;
import dev.shoal.boids.schema.Sharks.Controls;
import dev.shoal.boids.schema.Sharks.DashEnded;
import dev.shoal.boids.schema.Sharks.DashStarted;
import dev.shoal.boids.schema.Sharks.FishEaten;
import dev.shoal.boids.schema.Sharks.Score;
import dev.shoal.boids.schema.Sharks.Shark;
import dev.shoal.boids.schema.Shoals.Fish;
import dev.shoal.boids.schema.Shoals.Spawner;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.TickInput;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class RulesTest {
    private static final TickInput DASH =
            TickInput.of(new Controls(false, false, true), new Controls(false, false, true));

    private final BoidsWorld world = BoidsWorld.create(1, Boids.options(2000, 2).withSimd(false));

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void spawnersPlaceTheFishAndAreGone() {
        world.step();
        assertThat(world.query(Filter.of(Spawner.class))).isEmpty();
        assertThat(world.query(Filter.of(Fish.class))).hasSize(2000).allMatch(fish -> {
            Vec3 at = PositionView.of(world, fish).at();
            return at.withX(at.x().abs()).distance(Vec3.of(75, 27, 160)).isLessThan(Fix.of(26));
        });
    }

    @Test
    void aDashLastsOneAndAHalfSecondsAndComesEveryFour() {
        List<String> log = new ArrayList<>();
        while (world.tick() < 125) {
            world.step(TickInput.of(new Controls(false, false, true)));
            world.events(DashStarted.class).forEach(event -> log.add("start " + event.tick()));
            world.events(DashEnded.class).forEach(event -> log.add("end " + event.tick()));
        }
        assertThat(log).containsExactly("start 1", "end 45", "start 121");
    }

    @Test
    void theNearerSharkEatsAFishWhichSinksForTwoSecondsAndIsGone() {
        Entity fish = world.spawn(new Fish(new Position(Vec3.of(1, 19, 60)), new Heading(Vec3.UNIT_Z)));
        world.step(DASH);
        assertThat(world.events(FishEaten.class))
                .extracting(eaten -> eaten.event().seat())
                .containsExactly(1);
        assertThat(ScoreView.of(world).total()).isOne();
        while (world.tick() < 59) {
            world.step();
        }
        assertThat(PositionView.of(world, fish).at().y().toDouble()).isCloseTo(19 - 5 * 59 / 30.0, within(0.1));
        world.step();
        assertThat(world.isAlive(fish)).isFalse();
    }

    @Test
    void theMatchEndsWithTheLastFish() {
        try (BoidsWorld small = BoidsWorld.create(1, Boids.options(1, 2))) {
            small.step();
            Entity right = StreamSupport.stream(
                            small.query(Filter.of(Shark.class)).spliterator(), false)
                    .toList()
                    .getLast();
            PositionMut.of(small, small.query(Filter.of(Fish.class)).iterator().next())
                    .at(PositionView.of(small, right).at());
            small.step(DASH);
            assertThat(ScoreView.of(small).get()).isEqualTo(new Score(1, true, 1));
            assertThat(PlayerView.of(small, right).scale()).isEqualTo(Fix.TWO);
        }
    }
}
