package dev.shoal.testbed.simulation;

import static dev.shoal.testbed.simulation.Site.box;
import static dev.shoal.testbed.simulation.Site.fix;
import static dev.shoal.testbed.simulation.Site.points;
import static dev.shoal.testbed.simulation.Site.vec;

import dev.shoal.collision.Collider;
import dev.shoal.collision.Shape2;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.physics.CollidesWith;
import dev.shoal.physics.Kinematic;
import dev.shoal.physics.Material;
import dev.shoal.physics.NeverSleeps;
import dev.shoal.physics2d.Body2;
import dev.shoal.physics2d.Compound2;
import dev.shoal.physics2d.Joint2;
import dev.shoal.physics2d.StaticBody2;
import dev.shoal.world.Entity;
import java.util.List;

/** The scenes with many bodies. The first three follow Box2D's benchmarks. */
final class Heaps {
    private Heaps() {}

    static void pyramid(Site site, int base, boolean neverSleeps) {
        site.floor();
        for (int row = 0; row < base; row++) {
            for (int column = 0; column < base - row; column++) {
                Entity crate = site.body(column - (base - row - 1) / 2.0, row + 0.5, box(1, 1));
                if (neverSleeps) {
                    site.changes().add(crate, new NeverSleeps());
                }
            }
        }
    }

    static void tumbler(Site site) {
        Entity drum = site.body(
                0,
                10,
                Shape2.POINT,
                Material.DEFAULT.withDensity(Fix.of(50)),
                Compound2.of(wall(10, 0), wall(-10, 0), wall(0, 10), wall(0, -10)));
        site.spawn(Joint2.hinge(Entity.NONE, site.at(0, 10), drum, Vec2.ZERO)
                .withMotor(Fix.of(25).toRadians(), Fix.of(100_000_000)));
        for (int row = -22; row <= 22; row++) {
            for (int column = -22; column <= 22; column++) {
                site.body(0.4 * column, 10 + 0.4 * row, box(0.25, 0.25));
            }
        }
    }

    static void jointGrid(Site site) {
        int side = 100;
        Entity[] above = new Entity[side];
        for (int row = 0; row < side; row++) {
            for (int column = 0; column < side; column++) {
                Vec2 at = site.at(column - side / 2.0, -row);
                Shape2 circle = Shape2.circle(fix(0.4));
                boolean holds = row == 0 && Math.abs(column - side / 2) <= 3;
                Entity knot = site.spawn(
                        holds ? StaticBody2.of(at, circle) : Body2.of(at, circle),
                        new CollidesWith(0),
                        new NeverSleeps());
                if (row > 0) {
                    site.spawn(Joint2.hinge(above[column], vec(0, -0.5), knot, vec(0, 0.5)));
                }
                if (column > 0) {
                    site.spawn(Joint2.hinge(above[column - 1], vec(0.5, 0), knot, vec(-0.5, 0)));
                }
                above[column] = knot;
            }
        }
    }

    /** Every kind of shape, in a bowl that is a chain, around a one-way shelf and a kinematic paddle. */
    static void shapes(Site site) {
        site.spawn(
                StaticBody2.of(site.at(0, 0), Shape2.POINT),
                Compound2.ofChain(points(-15, 14, -13, 4, -9, 1, -4, 0, 4, 0, 9, 1, 13, 4, 15, 14)));
        site.spawn(StaticBody2.of(site.at(7, 7), box(6, 0.3)).withCollider(Collider.on(Site.ONE_WAY)));
        site.spawn(Body2.of(site.at(-5, 4), box(6, 0.3)).withSpin(Fix.ONE), new Kinematic());
        List<Shape2> convex = List.of(
                box(1, 0.7),
                Shape2.circle(fix(0.45)),
                Shape2.capsule(vec(-0.4, 0), vec(0.4, 0), fix(0.25)),
                Shape2.polygon(points(-0.6, -0.3, 0.6, -0.3, 0, 0.6)),
                box(0.6, 0.6).withRadius(fix(0.15)));
        Compound2 cup = Compound2.ofOutline(
                points(-0.7, -0.5, 0.7, -0.5, 0.7, 0.6, 0.4, 0.6, 0.4, -0.2, -0.4, -0.2, -0.4, 0.6, -0.7, 0.6));
        for (int row = 0; row < 7; row++) {
            for (int column = 0; column < 13; column++) {
                int kind = (row + column) % 6;
                Entity thing = site.body(
                        1.7 * column - 10.4 + 0.1 * row,
                        9 + 1.6 * row,
                        convex.get(kind % 5),
                        Material.DEFAULT.withRestitution(fix(kind == 1 ? 0.6 : 0)));
                if (kind == 5) {
                    site.changes().add(thing, cup);
                }
            }
        }
    }

    private static Shape2 wall(int x, int y) {
        Vec2 half = x == 0 ? vec(10, 0.5) : vec(0.5, 10);
        return Shape2.polygon(
                Shape2.box(half).corners().stream().map(Vec2.of(x, y)::plus).toList());
    }
}
