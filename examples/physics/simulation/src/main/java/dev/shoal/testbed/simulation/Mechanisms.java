package dev.shoal.testbed.simulation;

import static dev.shoal.testbed.simulation.Site.box;
import static dev.shoal.testbed.simulation.Site.fix;
import static dev.shoal.testbed.simulation.Site.points;
import static dev.shoal.testbed.simulation.Site.vec;

import dev.shoal.collision.Shape2;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.physics.Material;
import dev.shoal.physics2d.Compound2;
import dev.shoal.physics2d.Joint2;
import dev.shoal.physics2d.StaticBody2;
import dev.shoal.world.Entity;
import java.util.List;

/** A scene for each kind of joint. */
final class Mechanisms {
    private static final Entity WORLD = Entity.NONE;
    private static final Shape2 BALL = Shape2.circle(fix(0.6));
    private static final Material HEAVY = Material.DEFAULT.withDensity(Fix.of(5));

    private Mechanisms() {}

    /** A chain with a weight, a seesaw between limits, and a mill. */
    static void hinges(Site site) {
        site.floor();
        Entity last = WORLD;
        for (int link = 0; link < 12; link++) {
            Entity next = site.body(-6.6 + 0.8 * link, 13, link == 11 ? BALL : box(0.8, 0.2), HEAVY);
            site.spawn(Joint2.hinge(last, link == 0 ? site.at(-7, 13) : vec(0.4, 0), next, vec(-0.4, 0)));
            last = next;
        }
        site.spawn(Joint2.hinge(WORLD, site.at(1, 1.5), site.body(1, 1.5, box(7, 0.3)), Vec2.ZERO)
                .withLimits(fix(-0.3), fix(0.3)));
        site.body(3.5, 4, box(1, 1));
        site.spawn(Joint2.hinge(
                        WORLD,
                        site.at(10, 4),
                        site.body(10, 4, Shape2.POINT, Compound2.of(box(6, 0.3), box(0.3, 6))),
                        Vec2.ZERO)
                .withMotor(Fix.ONE, Fix.of(500)));
        site.body(11, 10, BALL);
    }

    /** A rod, a spring and a rope. */
    static void distances(Site site) {
        site.floor();
        site.spawn(Joint2.distance(WORLD, site.at(-9, 12), site.body(-5, 12, BALL), Vec2.ZERO, Fix.of(4)));
        site.spawn(Joint2.distance(WORLD, site.at(0, 12), site.body(1, 5, box(1, 1)), vec(0, 0.5), Fix.of(4))
                .withSpring(fix(0.7), fix(0.02)));
        site.spawn(Joint2.distance(WORLD, site.at(8, 12), site.body(11, 13, box(1, 1)), vec(0.5, 0.5), Fix.ZERO)
                .withLimits(Fix.ZERO, Fix.of(6)));
    }

    /** A lift, a sprung table, and a piston on a crank. */
    static void sliders(Site site) {
        site.floor();
        site.spawn(Joint2.slider(WORLD, site.at(-10, 1), site.body(-10, 1, box(4, 0.4)), Vec2.ZERO, Vec2.UNIT_Y)
                .withMotor(Fix.ONE, Fix.of(500))
                .withLimits(Fix.ZERO, Fix.of(8)));
        site.body(-10, 2, box(1, 1));
        site.spawn(Joint2.slider(WORLD, site.at(-3, 4), site.body(-3, 4, box(4, 0.4)), Vec2.ZERO, Vec2.UNIT_Y)
                .withSpring(Fix.ONE, fix(0.05)));
        site.body(-3, 10, box(1, 1));
        Entity crank = site.body(4, 4, Shape2.circle(fix(1.5)));
        Entity piston = site.body(10.2, 4, box(2, 1));
        site.spawn(Joint2.hinge(WORLD, site.at(4, 4), crank, Vec2.ZERO).withMotor(Fix.TWO, Fix.of(1000)));
        site.spawn(Joint2.slider(WORLD, site.at(10.2, 4), piston, Vec2.ZERO, Vec2.UNIT_X));
        site.spawn(Joint2.distance(crank, vec(1.2, 0), piston, Vec2.ZERO, Fix.of(5)));
    }

    /** A stiff beam, a springy one, and one that a weight breaks. */
    static void welds(Site site) {
        site.floor();
        for (int beam = 0; beam < 3; beam++) {
            double left = 9 * beam - 13;
            Entity last = WORLD;
            for (int link = 0; link < 4; link++) {
                Entity next = site.body(left + 0.75 + 1.5 * link, 7, box(1.5, 0.5));
                Joint2 weld = Joint2.weld(last, link == 0 ? site.at(left, 7) : vec(0.75, 0), next, vec(-0.75, 0));
                site.spawn(
                        beam == 0
                                ? weld
                                : beam == 1
                                        ? weld.withSpring(Fix.of(15), fix(0.5))
                                        : weld.breakingAt(Fix.ZERO, Fix.of(400)));
                last = next;
            }
            site.body(left + 4.5, 13, box(1, 1), HEAVY);
        }
    }

    /** A car on hills. */
    static void car(Site site) {
        site.spawn(
                StaticBody2.of(site.at(0, 0), Shape2.POINT),
                Compound2.ofOutline(points(
                        -22, -3, -22, 4, -21, 0, -12, 0, -8, 1, -5, 0.2, -2, 0, 3, 2, 5, 2, 9, 0, 21, 0, 22, 4, 22,
                        -3)));
        Entity chassis = site.body(
                -17, 1.3, Shape2.polygon(points(-1.8, -0.3, 1.8, -0.3, 1.8, 0.1, 0.3, 0.9, -1.2, 0.9, -1.8, 0.2)));
        for (double side : List.of(-1.2, 1.2)) {
            Entity wheel = site.body(side - 17, 0.6, BALL, Material.DEFAULT.withFriction(Fix.TWO));
            site.spawn(Joint2.wheel(chassis, vec(side, -0.7), wheel, Vec2.UNIT_Y)
                    .withSpring(Fix.of(3), fix(0.6))
                    .withLimits(fix(-0.3), fix(0.3))
                    .withMotor(Fix.of(-8), Fix.of(15)));
        }
        for (int crate = 0; crate < 5; crate++) {
            site.body(14, 0.4 + 0.8 * crate, box(0.8, 0.8));
        }
    }

    /** Three crates that are pulled by a corner. The first pull is too weak to lift its crate. */
    static void targets(Site site) {
        site.floor();
        for (int crate = -1; crate <= 1; crate++) {
            site.spawn(Joint2.target(
                    site.at(7 * crate + 2, 10),
                    site.body(7 * crate, 1, box(2, 2)),
                    vec(1, 1),
                    Fix.of(60 + 30 * crate)));
        }
    }
}
