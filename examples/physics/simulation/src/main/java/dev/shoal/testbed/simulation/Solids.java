package dev.shoal.testbed.simulation;

import static dev.shoal.testbed.simulation.Site.box;
import static dev.shoal.testbed.simulation.Site.fix;
import static dev.shoal.testbed.simulation.Site.vec;

import dev.shoal.collision.Shape3;
import dev.shoal.data.Asset;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.physics.NeverSleeps;
import dev.shoal.physics3d.Compound3;
import dev.shoal.physics3d.Hull3;
import dev.shoal.physics3d.Joint3;
import dev.shoal.physics3d.Level;
import dev.shoal.physics3d.Mesh3;
import dev.shoal.physics3d.RollingResistance;
import dev.shoal.physics3d.StaticBody3;
import dev.shoal.world.Entity;
import java.util.List;

/** Scenes in space. The first two follow Jolt's benchmarks. */
final class Solids {
    private static final String WAVES_NAME = "waves";
    private static final int CELLS = 40;
    private static final double CELL = 2.5;

    /** 3,200 triangles of hills, which rise to a rim. */
    static final Asset WAVES = waves();

    private Solids() {}

    static void pyramid(Site site) {
        site.ground();
        for (int layer = 0; layer < 15; layer++) {
            for (int row = 0, side = 15 - layer; row < side; row++) {
                for (int column = 0; column < side; column++) {
                    site.body(
                            2 * column - side + 1,
                            1 + 2.5 * layer,
                            2 * row - side + 1,
                            box(2, 2, 2),
                            new NeverSleeps());
                }
            }
        }
    }

    static void convexOnMesh(Site site) {
        site.spawn(StaticBody3.of(site.at(0, 0, 0), Shape3.POINT), Mesh3.of(WAVES_NAME));
        List<Shape3> shapes =
                List.of(box(1, 1.5, 2), Shape3.sphere(Fix.HALF), Shape3.capsule(fix(0.75), Fix.HALF), Shape3.POINT);
        Hull3 gem = Hull3.of(List.of(vec(0, 1, 0), vec(1, 0, 0), vec(-1, 0, 0), vec(0, 0, 1), vec(0, 0, -1)));
        for (int row = -5; row <= 5; row++) {
            for (int column = -5; column <= 5; column++) {
                for (int kind = 0; kind < shapes.size(); kind++) {
                    Entity thing = site.body(
                            6 * column + 0.1 * kind, 5 + 2.5 * kind, 6 * row, shapes.get(kind), new NeverSleeps());
                    if (kind == 3) {
                        site.changes().add(thing, gem);
                    }
                }
            }
        }
    }

    /** A mill, a chain, a lift, a spring, a welded beam, and a table that is a compound. */
    static void joints(Site site) {
        site.ground();
        Entity world = Entity.NONE;
        Entity mill = site.body(
                -8,
                3,
                0,
                Shape3.POINT,
                Compound3.EMPTY.with(Vec3.ZERO, box(5, 0.3, 1)).with(Vec3.ZERO, box(0.3, 5, 1)));
        site.spawn(Joint3.hinge(world, site.at(-8, 3, 0), mill, Vec3.ZERO, Vec3.UNIT_Z)
                .withMotor(Fix.ONE, Fix.of(500)));
        site.body(-7, 8, 0, Shape3.sphere(Fix.HALF), new RollingResistance(fix(0.03)));
        Entity last = world;
        for (int link = 0; link < 8; link++) {
            Entity next =
                    site.body(-3, 9, 0.4 + 0.8 * link, link == 7 ? Shape3.sphere(fix(0.4)) : box(0.25, 0.25, 0.8));
            site.spawn(Joint3.ball(
                    last, link == 0 ? site.at(-3, 9, 0) : vec(0, 0, 0.4), next, vec(0, 0, -0.4), Vec3.UNIT_Z));
            last = next;
        }
        site.spawn(
                Joint3.slider(world, site.at(1, 0.5, -3), site.body(1, 0.5, -3, box(3, 0.3, 3)), Vec3.ZERO, Vec3.UNIT_Y)
                        .withMotor(Fix.ONE, Fix.of(500))
                        .withLimits(Fix.ZERO, Fix.of(5)));
        site.body(1, 1.5, -3, Shape3.POINT, Hull3.cylinder(fix(0.7), Fix.HALF, 12));
        site.spawn(Joint3.distance(
                        world, site.at(5, 9, 0), site.body(6, 4, 1, box(1, 1, 1)), vec(0.5, 0.5, 0.5), Fix.of(3))
                .withSpring(fix(0.7), fix(0.05)));
        site.spawn(Joint3.weld(world, site.at(8, 5, -2), site.body(9.5, 5, -2, box(3, 0.3, 1)), vec(-1.5, 0, 0))
                .withSpring(Fix.of(3), fix(0.3)));
        Compound3 table = Compound3.EMPTY.with(Vec3.ZERO, box(3, 0.2, 2));
        for (int leg = 0; leg < 4; leg++) {
            table = table.with(vec(leg % 2 == 0 ? 1.3 : -1.3, -0.7, leg < 2 ? 0.8 : -0.8), box(0.2, 1.2, 0.2));
        }
        site.body(3, 3, 4, Shape3.POINT, table);
    }

    private static Asset waves() {
        Level.Builder level = new Level.Builder();
        for (int row = 0; row < CELLS; row++) {
            for (int column = 0; column < CELLS; column++) {
                level.add(hill(column, row), hill(column, row + 1), hill(column + 1, row + 1), "")
                        .add(hill(column, row), hill(column + 1, row + 1), hill(column + 1, row), "");
            }
        }
        return level.bake(WAVES_NAME);
    }

    private static Vec3 hill(int column, int row) {
        double x = CELL * column - CELL * CELLS / 2;
        double z = CELL * row - CELL * CELLS / 2;
        return vec(
                x,
                2 * StrictMath.sin(x / 4) * StrictMath.cos(z / 4)
                        + Math.max(0, Math.max(Math.abs(x), Math.abs(z)) - 42),
                z);
    }
}
