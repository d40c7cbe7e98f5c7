package dev.shoal.brawler.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.within;

import dev.shoal.brawler.schema.BodyMut;
import dev.shoal.brawler.schema.BodyView;
import dev.shoal.brawler.schema.BoutView;
import dev.shoal.brawler.schema.FighterView;
import dev.shoal.brawler.schema.Fighters;
import dev.shoal.brawler.schema.Fighters.Pad;
import dev.shoal.brawler.schema.HealthView;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.testing.Determinism;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.TickInput;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BrawlerTest {
    private static final Pad WALK = Pad.of(Vec2.UNIT_X, Vec2.UNIT_X, false);
    private static final Pad SHOOT = Pad.of(Vec2.ZERO, Vec2.UNIT_X, true);

    private BrawlerWorld world = BrawlerWorld.create(1, Brawler.options(4, true));

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void itIsDeterministicUnderRandomInputAndUnderBots() {
        assertThatCode(() -> {
                    Determinism.check(BrawlerWorld.GAME, Brawler.options(3, false));
                    Determinism.check(
                            BrawlerWorld.GAME,
                            Brawler.options(1, true),
                            600,
                            (state, random) -> TickInput.of(random.nextInt(9) == 0 ? SHOOT : Brain.play(state, 0)));
                })
                .doesNotThrowAnyException();
    }

    @Test
    void aKnockOutTakesTheMotionAwayAndTheRespawnBringsItBack() {
        // The sniper shoots through a team-mate, at a foe.
        place(3, -19, 10);
        place(1, -17, 10);
        place(0, -15, 10);
        List<Fighters.KnockOut> knockOuts = new ArrayList<>();
        while (knockOuts.isEmpty() && world.tick() < 300) {
            world.step(TickInput.of(Pad.STILL, Pad.STILL, Pad.STILL, SHOOT));
            world.events(Fighters.KnockOut.class).forEach(each -> knockOuts.add(each.event()));
        }
        assertThat(knockOuts).containsExactly(new Fighters.KnockOut(0, 3));
        assertThat(HealthView.of(world, hero(1)).points()).isEqualTo(150);

        step(239, WALK);
        assertThat(world.has(hero(0), Fighters.Motion.class)).isFalse();
        assertThat(BodyView.of(world, hero(0)).at()).isEqualTo(Vec2.of(-15, 10));
        step(2, WALK);
        assertThat(HealthView.of(world, hero(0)).points()).isEqualTo(100);
        assertThat(BodyView.of(world, hero(0)).at().x().toDouble()).isCloseTo(-17 + 7.0 / 60, within(0.001));
    }

    @Test
    void theRailGunStopsAtAScreen() {
        place(3, -8, 0);
        place(0, -2, 0);
        IntStream.range(0, 100).forEach(_ -> world.step(TickInput.of(Pad.STILL, Pad.STILL, Pad.STILL, SHOOT)));

        assertThat(HealthView.of(world, hero(0)).points()).isEqualTo(100);
    }

    @Test
    void aPickupGivesItsBuffForItsTime() {
        place(0, 4, -8);
        step(1, Pad.STILL);
        place(0, -19, -10);
        step(60, WALK);

        assertThat(BodyView.of(world, hero(0)).at().x().toDouble()).isCloseTo(-19 + 7 * 1.5, within(0.01));
        step(300, Pad.STILL);
        assertThat(world.has(hero(0), Fighters.Boost.class)).isFalse();
    }

    @Test
    void aBotPlaysForAnIdlePlayerUntilThePlayerIsBack() {
        step(600, Pad.STILL);
        assertThat(BodyView.of(world, hero(0)).at()).isEqualTo(Vec2.of(-17, -9));
        step(10, Pad.STILL);
        assertThat(BodyView.of(world, hero(0)).at()).isNotEqualTo(Vec2.of(-17, -9));
        step(1, WALK);
        assertThat(FighterView.of(world, hero(0)).bot()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void botsFightToTheEndWithinTheWalls(boolean teams) {
        world.close();
        world = BrawlerWorld.create(2, Brawler.options(0, teams));
        while (!BoutView.of(world).over() && world.tick() < 30_000) {
            world.step();
        }
        assertThat(BoutView.of(world).over()).isTrue();
        assertThat(IntStream.range(0, 4)
                        .mapToObj(seat -> BodyView.of(world, hero(seat)).at()))
                .allMatch(at ->
                        at.x().abs().isLessThan(Fix.of(20)) && at.y().abs().isLessThan(Fix.of(12)));
    }

    private void step(int ticks, Pad first) {
        IntStream.range(0, ticks).forEach(_ -> world.step(TickInput.of(first)));
    }

    private void place(int seat, int x, int y) {
        BodyMut.of(world, hero(seat)).at(Vec2.of(x, y));
    }

    private Entity hero(int seat) {
        return StreamSupport.stream(
                        world.query(Filter.of(Fighters.Champion.class)).spliterator(), false)
                .filter(each -> FighterView.of(world, each).seat() == seat)
                .findFirst()
                .orElseThrow();
    }
}
