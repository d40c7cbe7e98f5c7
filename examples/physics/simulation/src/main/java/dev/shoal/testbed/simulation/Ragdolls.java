package dev.shoal.testbed.simulation;

import static dev.shoal.testbed.simulation.Site.fix;
import static dev.shoal.testbed.simulation.Site.vec;

import dev.shoal.collision.Shape3;
import dev.shoal.math.Fix;
import dev.shoal.math.Quat;
import dev.shoal.math.Vec3;
import dev.shoal.physics.Material;
import dev.shoal.physics3d.Body3;
import dev.shoal.physics3d.Joint3;
import dev.shoal.physics3d.RollingResistance;
import dev.shoal.world.Entity;

/** Figures of eleven bodies, which lie on their backs as they fall. Their joints have a little friction, so that they come to rest. */
final class Ragdolls {
    private static final Material FLESH = Material.DEFAULT.withDensity(Fix.of(1000));
    private static final Fix FRICTION = fix(1.5);
    private static final Quat ALONG_X = Quat.between(Vec3.UNIT_Y, Vec3.UNIT_X);
    private static final Quat ALONG_Z = Quat.between(Vec3.UNIT_Y, Vec3.UNIT_Z);

    private final Site site;
    private final Vec3 origin;
    private final Quat turn;

    /** A body, and where it is in its figure. */
    private record Limb(Entity entity, Vec3 at) {}

    private Ragdolls(Site site, Vec3 origin, Quat turn) {
        this.site = site;
        this.origin = origin;
        this.turn = turn;
    }

    /** Sixteen piles of ten. */
    static void piles(Site site) {
        site.ground();
        for (int figure = 0; figure < 160; figure++) {
            int pile = figure / 10;
            new Ragdolls(
                            site,
                            site.at(pile % 4 * 5 - 7.5, 0.5 + figure % 10 * 0.6, Math.floorDiv(pile, 4) * 5 - 7.5),
                            Quat.aroundAxis(Vec3.UNIT_Y, fix(2.4 * figure)))
                    .build();
        }
    }

    private void build() {
        Limb hips = limb(Vec3.ZERO, 0.06, 0.12, ALONG_X);
        Limb chest = limb(vec(0, 0, -0.34), 0.08, 0.15, ALONG_Z);
        Limb head = limb(vec(0, 0, -0.71), 0, 0.12, ALONG_Z);
        socket(hips, chest, vec(0, 0, -0.12), Vec3.UNIT_Z, 0.5);
        socket(chest, head, vec(0, 0, -0.58), Vec3.UNIT_Z, 0.6);
        for (int side = -1; side <= 1; side += 2) {
            Limb arm = limb(vec(0.33 * side, 0, -0.46), 0.1, 0.055, ALONG_X);
            Limb thigh = limb(vec(0.1 * side, 0, 0.32), 0.14, 0.08, ALONG_Z);
            socket(chest, arm, vec(0.18 * side, 0, -0.46), Vec3.UNIT_X, 1.3);
            socket(hips, thigh, vec(0.1 * side, 0, 0.1), Vec3.UNIT_Z, 0.9);
            bend(
                    arm,
                    limb(vec(0.64 * side, 0, -0.46), 0.11, 0.05, ALONG_X),
                    vec(0.48 * side, 0, -0.46),
                    vec(0, 0, side));
            bend(thigh, limb(vec(0.1 * side, 0, 0.76), 0.16, 0.065, ALONG_Z), vec(0.1 * side, 0, 0.54), Vec3.UNIT_X);
        }
    }

    private Limb limb(Vec3 at, double halfLength, double radius, Quat along) {
        Shape3 shape = Shape3.capsule(fix(halfLength), fix(radius)).turned(along);
        return new Limb(
                site.spawn(
                        Body3.of(origin.plus(turn.rotate(at)), shape).withTurn(turn),
                        FLESH,
                        new RollingResistance(fix(0.01))),
                at);
    }

    private void socket(Limb a, Limb b, Vec3 at, Vec3 axis, double cone) {
        site.spawn(Joint3.ball(a.entity, at.minus(a.at), b.entity, at.minus(b.at), axis)
                .withCone(fix(cone))
                .withLimits(fix(-0.4), fix(0.4))
                .withMotor(Fix.ZERO, FRICTION));
    }

    private void bend(Limb a, Limb b, Vec3 at, Vec3 axis) {
        site.spawn(Joint3.hinge(a.entity, at.minus(a.at), b.entity, at.minus(b.at), axis)
                .withLimits(Fix.ZERO, fix(2.2))
                .withMotor(Fix.ZERO, FRICTION));
    }
}
