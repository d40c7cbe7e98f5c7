package dev.shoal.fighter.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.shoal.collision.Shape2;
import dev.shoal.collision.Space;
import dev.shoal.data.Prefab;
import dev.shoal.data.Ref;
import dev.shoal.fighter.schema.FighterView;
import dev.shoal.fighter.schema.Fighters;
import dev.shoal.fighter.schema.Fighters.Pad;
import dev.shoal.fighter.schema.Stage;
import dev.shoal.fighter.schema.StruckView;
import dev.shoal.fixture.Outcome;
import dev.shoal.fixture.SystemFixture;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.physics2d.Body2;
import dev.shoal.physics2d.Body2Mut;
import dev.shoal.physics2d.Body2View;
import dev.shoal.physics2d.Character2View;
import dev.shoal.testing.Determinism;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.TickInput;
import dev.shoal.world.WorldOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SmashTest {
    private static final WorldOptions TWO = Smash.data().withSeats(2);
    private static final Pad ATTACK = new Pad(0, 0, false, true, false);
    private static final Pad GRAB = new Pad(0, 0, false, false, true);

    @Test
    void aBlowAddsDamageAndThrowsTheVictim() {
        try (SystemFixture fixture = SystemFixture.of(SmashWorld.GAME, Blows.Suffer.class, TWO)) {
            Entity victim = fixture.world().spawn(new Fighters.Fighter(0, 3, 50, 1, true));
            fixture.world().add(victim, Body2.of(Vec2.ZERO, Shape2.POINT));
            fixture.send(new Fighters.Hurt(victim, Entity.NONE, new Fighters.Blow(10, Vec2.of(4, 3)), -1));

            Outcome outcome = fixture.run();

            assertThat(outcome.events()).containsExactly(new Fighters.Impact(Vec2.ZERO, 10));
            assertThat(StruckView.of(fixture.world(), victim).velocity()).isEqualTo(Vec2.of(-8, 6));
        }
    }

    @Test
    void aJabStopsBothFightersAndThenThrowsTheVictim() {
        try (SmashWorld world = standing()) {
            Body2Mut.of(world, fighter(world, 1)).at(at(world, 0).plus(Vec2.of(1, 0)));
            world.step(TickInput.of(ATTACK));
            List<String> victim = new ArrayList<>();
            for (int tick = 0; tick < 8; tick++) {
                world.step();
                victim.add(state(world, 1));
            }

            assertThat(victim).containsExactly("run", "run", "run", "run", "run", "run", "run", "reeling");
            assertThat(state(world, 0)).isEqualTo("jab hits");
            assertThat(FighterView.of(world, fighter(world, 1)).damage()).isEqualTo(4);
        }
    }

    @Test
    void anItemFollowsItsHolderAndHurtsWhenThrown() {
        try (SmashWorld world = standing()) {
            Entity bomb = world.spawn(world.rows(Prefab.class).get(Ref.of("bomb")));
            Body2Mut.of(world, bomb).at(at(world, 0));
            world.step(TickInput.of(GRAB));
            IntStream.range(0, 12).forEach(_ -> world.step(TickInput.of(new Pad(1, 0, false, false, false))));
            assertThat(Body2View.of(world, bomb).at())
                    .isEqualTo(at(world, 0).plus(Vec2.of(Fix.ZERO, Fix.parse("1.2"))));

            Body2Mut.of(world, fighter(world, 1)).at(at(world, 0).plus(Vec2.of(4, 1)));
            world.step(TickInput.of(GRAB));
            IntStream.range(0, 20).forEach(_ -> world.step());
            assertThat(world.isAlive(bomb)).isFalse();
            assertThat(FighterView.of(world, fighter(world, 1)).damage()).isEqualTo(12);
        }
    }

    @Test
    void aFighterCrossesTheBridgeWhichSagsAndTipsTheSeesaw() {
        try (SmashWorld world = standing()) {
            Body2Mut.of(world, fighter(world, 0)).at(Vec2.of(-5, -1));
            Fix lowest = Fix.ZERO;
            for (int tick = 0; tick < 75; tick++) {
                world.step(TickInput.of(new Pad(1, 0, false, false, false)));
                lowest = lowest.min(at(world, 0).y());
            }
            assertThat(lowest.toDouble()).isBetween(-2.4, -1.6);
            assertThat(at(world, 0).x().toDouble()).isGreaterThan(4);

            Body2Mut.of(world, fighter(world, 0))
                    .set(Body2View.of(world, fighter(world, 0)).get().withVelocity(Vec2.ZERO));
            Body2Mut.of(world, fighter(world, 0)).at(Vec2.of(Fix.parse("7.6"), Fix.HALF));
            IntStream.range(0, 90).forEach(_ -> world.step());
            Entity seesaw =
                    Character2View.of(world, fighter(world, 0)).footing().ground();
            assertThat(Body2View.of(world, seesaw).turn().toDouble()).isCloseTo(0.25, within(0.02));
        }
    }

    @Test
    void aFighterPushesCratesOffTheStageAndTheyComeBack() {
        try (SmashWorld world = standing()) {
            Body2Mut.of(world, fighter(world, 0)).at(Vec2.of(-9, -1));
            Entity crate = world.derive(Space.FLAT)
                    .within(Vec2.of(-11, -2), Fix.HALF, Stage.PROPS)
                    .get(0)
                    .entity();
            Fix highest = Fix.of(-9);
            for (int tick = 0; tick < 240; tick++) {
                world.step(TickInput.of(
                        new Pad(at(world, 0).x().isGreaterThan(Fix.parse("-12.3")) ? -1 : 0, 0, false, false, false)));
                highest = highest.max(Body2View.of(world, crate).at().y());
            }
            assertThat(highest).isEqualTo(Fix.of(9));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4})
    void botsPlayAMatchToItsEnd(int seats) {
        try (SmashWorld world = SmashWorld.create(seats, Smash.data().withSeats(seats))) {
            while (world.result(Stage.Victory.class).isEmpty() && world.tick() < 60_000) {
                world.step();
            }
            assertThat(world.result(Stage.Victory.class)).isPresent();
        }
    }

    @Test
    void itIsDeterministic() {
        Determinism.check(SmashWorld.GAME, Smash.data().withSeats(4));
    }

    /** Two fighters without bots, who have landed. */
    private static SmashWorld standing() {
        SmashWorld world = SmashWorld.create(1, TWO);
        world.removeAll(world.query(Filter.of(BotsState.class)), BotsState.class);
        IntStream.range(0, 120).forEach(_ -> world.step());
        return world;
    }

    private static Entity fighter(SmashWorld world, int seat) {
        return world.query(Filter.of(Fighters.Fighter.class)).stream()
                .filter(each -> FighterView.of(world, each).seat() == seat)
                .findAny()
                .orElseThrow();
    }

    private static Vec2 at(SmashWorld world, int seat) {
        return Body2View.of(world, fighter(world, seat)).at();
    }

    private static String state(SmashWorld world, int seat) {
        return MovesStateView.of(world, fighter(world, seat)).name();
    }
}
