package dev.shoal.navmesh;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.collision.Shape2;
import dev.shoal.math.Fix;
import dev.shoal.math.Rng;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import dev.shoal.schema.AnyOf;
import dev.shoal.schema.Game;
import dev.shoal.schema.Input;
import dev.shoal.schema.PerTick;
import dev.shoal.schema.Range;
import dev.shoal.schema.Singleton;
import dev.shoal.schema.Start;
import dev.shoal.testing.Determinism;
import dev.shoal.world.Changes;
import dev.shoal.world.Entity;
import dev.shoal.world.Inbox;
import dev.shoal.world.Inputs;
import dev.shoal.world.Query;
import dev.shoal.world.TickInput;
import dev.shoal.world.WorldOptions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RollbackTest {
    /** Each input does one random thing to a maze, whose budget makes every search last many ticks. */
    @Game(
            ticksPerSecond = 30,
            extensions = Navigator.class,
            systems = {Bustle.Meddle.class, Navigator.Step.class, Bustle.Tally.class})
    static final class Bustle {
        @Input
        record Whim(@Range(min = 0, max = 15) int action) {}

        @Singleton
        record Counts(int routes, int blocked) {}

        private Bustle() {}

        static final class Meddle {
            @Start
            static void open(MeshNavigation navigation) {
                navigation.reset("mesh");
                navigation.setBudget(40);
            }

            @PerTick
            static void meddle(
                    Inputs<Whim> whims,
                    MeshNavigation navigation,
                    Rng random,
                    @AnyOf({Obstacle.class, OffMeshLink.class}) Query<Entity> things,
                    Query<JourneyMut> journeys,
                    Changes changes) {
                Vec3 here = navigation.randomPoint(random);
                Vec3 there = navigation.randomPoint(random);
                switch (whims.current(0).action()) {
                    case 0 ->
                        changes.spawn(new Obstacle(
                                here, random.nextFix(), Shape2.box(Vec2.of(Fix.HALF, Fix.ratio(1, 5))), Fix.ONE));
                    case 1 ->
                        things.stream().filter(_ -> random.nextInt(4) == 0).forEach(changes::destroy);
                    case 2 -> navigation.setCost("d", random.nextInt(4));
                    case 3 -> changes.spawn(OffMeshLink.twoWay(here, here.plus(Vec3.of(0, 0, 2))));
                    case 4 -> {
                        if (journeys.count() < 8) {
                            changes.add(changes.spawn(Agent.of(here, Fix.ratio(1, 4), Fix.of(4))), Journey.to(there));
                        }
                    }
                    case 5 ->
                        journeys.forEach(journey -> journey.goal(random.nextInt(8) == 0 ? there : journey.goal()));
                    default -> {}
                }
            }
        }

        static final class Tally {
            @PerTick
            static void tally(CountsMut counts, Inbox<MeshRoute> routes, Inbox<RouteBlocked> blocked) {
                counts.routes(counts.routes() + routes.size());
                counts.blocked(counts.blocked() + blocked.size());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {6, 10, 16})
    void threeWorldsAgreeWhileObstaclesChangeInTheMiddleOfSearches(int actions) {
        List<Bustle.Counts> seen = new ArrayList<>();
        Determinism.check(
                BustleWorld.GAME,
                WorldOptions.DEFAULT.with(RequestsTest.serpentine(12).bake("mesh")),
                900,
                (state, random) -> {
                    seen.add(CountsView.of(state).get());
                    return TickInput.of(new Bustle.Whim(random.nextInt(actions)));
                });
        assertThat(seen.getLast().routes()).isBetween(20, 600);
        assertThat(seen.getLast().blocked()).isPositive();
    }
}
