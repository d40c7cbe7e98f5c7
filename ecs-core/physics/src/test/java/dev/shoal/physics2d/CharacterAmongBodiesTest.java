package dev.shoal.physics2d;

import static dev.shoal.physics2d.Rig.body;
import static dev.shoal.physics2d.Rig.box;
import static dev.shoal.physics2d.Rig.circle;
import static dev.shoal.physics2d.Rig.fix;
import static dev.shoal.physics2d.Rig.fixed;
import static dev.shoal.physics2d.Rig.material;
import static dev.shoal.physics2d.Rig.vec;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.physics.GravityScale;
import dev.shoal.world.Entity;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The character has a mass of 2. */
class CharacterAmongBodiesTest {
    @AutoClose
    private final Rig rig = new Rig();

    private final Entity hero = rig.add(body(0, 1, box(1, 2)), Character2.DEFAULT);

    @ParameterizedTest
    @CsvSource({"1, 7, 8", "1000, 0.4, 0.6"})
    void itPushesACrateUnlessThatIsTooHeavy(double density, double least, double most) {
        rig.floor();
        Entity crate = rig.add(body(2, 0.5, box(2, 1)), material(density, 0.6, 0));
        rig.run(240, () -> rig.edit(hero).velocity(vec(2, 0)));
        assertThat(rig.x(hero)).isBetween(least, most);
        assertThat(rig.x(crate) - rig.x(hero)).isCloseTo(1.5, within(0.05));
    }

    @Test
    void aBodyThatHitsItSharesItsMomentum() {
        rig.floor(material(1, 0, 0));
        rig.add(body(-3, 1, box(1, 2)).withVelocity(vec(8, 0)), material(3, 0, 0));
        rig.run(60);
        assertThat(rig.vx(hero)).isCloseTo(6, within(0.1));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 0.2, 0.29, 0.35})
    void aLooseBallNeverStopsIt(double radius) {
        rig.floor();
        rig.add(body(2, radius, circle(radius)));
        rig.run(120, () -> rig.edit(hero).velocity(rig.get(hero).velocity().withX(fix(4))));
        assertThat(rig.x(hero)).isGreaterThan(7);
    }

    @Test
    void aCrateRestsOnItsHead() {
        rig.floor();
        Entity crate = rig.add(body(0, 3, box(1, 1)), material(10, 0.6, 0));
        rig.run(180);
        assertThat(rig.y(crate)).isCloseTo(2.5, within(0.01));
        assertThat(rig.get(hero).at().distance(vec(0, 1)).toDouble()).isLessThan(0.01);
    }

    @Test
    void aCratePinsItAgainstAWallWithoutThrowingItOut() {
        rig.floor();
        rig.add(fixed(1, 2, box(1, 4)));
        Entity crate = rig.add(body(-3, 1, box(1, 2)).withVelocity(vec(9, 0)), material(3, 0, 0));
        rig.run(
                120,
                () -> assertThat(rig.get(hero).at().distance(vec(0, 1)).toDouble())
                        .isLessThan(0.1));
        assertThat(rig.x(crate)).isLessThan(-0.97);
    }

    @Test
    void itWeighsOnWhatItStandsOn() {
        Entity scales = rig.add(body(0, -0.25, box(4, 0.5)), new GravityScale(Fix.ZERO));
        rig.add(Joint2.slider(Entity.NONE, vec(0, -0.25), scales, Vec2.ZERO, Vec2.UNIT_Y)
                .withSpring(Fix.ONE, Fix.ONE));
        rig.run(240);
        assertThat(rig.y(hero)).isCloseTo(1 - 10 / (4 * Math.PI * Math.PI), within(0.005));
    }

    @Test
    void anImpulseThrowsIt() {
        rig.floor();
        rig.run(2);
        rig.world.add(hero, new Lab.Shove(vec(4, 10), Fix.ZERO, true, false, Vec2.ZERO));
        rig.run(30);
        assertThat(rig.get(hero).at().distance(vec(1, 2.25)).toDouble()).isLessThan(0.06);
    }
}
