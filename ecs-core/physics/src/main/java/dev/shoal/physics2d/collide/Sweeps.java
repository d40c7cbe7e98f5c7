package dev.shoal.physics2d.collide;

import dev.shoal.physics.broadphase.Box;
import dev.shoal.physics.broadphase.BoxTree;
import dev.shoal.physics.broadphase.IntList;
import dev.shoal.physics.scene.Fixture;
import dev.shoal.physics.scene.Scene;
import dev.shoal.physics.scene.Tolerances;
import dev.shoal.physics.step.Settings;
import dev.shoal.physics2d.geometry.Hull;
import dev.shoal.physics2d.geometry.Manifold;
import dev.shoal.physics2d.geometry.NarrowPhase;
import dev.shoal.physics2d.geometry.Nearest;
import dev.shoal.physics2d.geometry.Rotation;
import dev.shoal.physics2d.model.FlatBody;
import dev.shoal.physics2d.model.FlatFixture;

/**
 * Continuous collision: cuts a fast body's move short at the first shape in its way. The body keeps its velocity, and the next step's contact stops it.
 *
 * <p>The time of impact is found by conservative advancement (Mirtich, 1996). A shape that the body touches already is left to its contact, except
 * that the body's middle never enters it.
 */
public final class Sweeps {
    /** A shape that moves further than this share of its thickness is swept. */
    private static final double FAST = 0.5;

    /** A contact deeper than this share of a shape's thickness {@linkplain FlatBody#pressed presses} it. */
    public static final double DEEP = 0.25;

    private static final int MAX_ADVANCES = 32;

    private final Scene scene;
    private final Settings settings;
    private final NarrowPhase narrowPhase = new NarrowPhase();
    private final Nearest nearest = new Nearest();
    private final Manifold manifold = new Manifold();
    private final Rotation rotation = new Rotation();
    private final Hull hull = new Hull();
    private final Box box = new Box();
    private final IntList found = new IntList();

    /** The move of the centre against one obstacle: from where, relative to the obstacle's origin, and how far. */
    private double fromX;

    private double fromY;
    private double byX;
    private double byY;

    public Sweeps(Scene scene, Settings settings) {
        this.scene = scene;
        this.settings = settings;
    }

    /** Static shapes come last, since a moving obstacle may carry the body towards one. */
    public void limit(FlatBody body) {
        double travel = Math.sqrt(body.moveX * body.moveX + body.moveY * body.moveY);
        if (body.pressed || travel + Math.abs(body.moveTurn) * body.coreReach > FAST * body.thinnest) {
            if (body.bullet) {
                limit(body, scene.broadPhase.dynamics);
            }
            limit(body, scene.broadPhase.kinematics);
            limit(body, scene.broadPhase.statics);
        }
    }

    private void limit(FlatBody body, BoxTree tree) {
        double first = 1;
        FlatFixture met = null;
        for (int i = 0; i < body.fixtures.size(); i++) {
            FlatFixture fixture = (FlatFixture) body.fixtures.get(i);
            box.set(fixture.box);
            double swing = Math.min(2, Math.abs(body.moveTurn)) * fixture.coreReach;
            box.sweep(swing, swing, 0);
            box.sweep(-swing, -swing, 0);
            box.sweep(body.moveX, body.moveY, 0);
            found.truncate(0);
            if (fixture.collides()) {
                tree.query(box, found);
            }
            for (int j = 0; j < found.size(); j++) {
                FlatFixture obstacle = (FlatFixture) scene.fixture(found.get(j));
                double share = blocks(obstacle, fixture) ? timeOfImpact(fixture, obstacle) : 1;
                if (share < first || (share == first && met != null && obstacle.slot < met.slot)) {
                    first = share;
                    met = obstacle;
                }
            }
        }
        if (met != null) {
            aim(body, met.body());
            body.moveX -= (1 - first) * byX;
            body.moveY -= (1 - first) * byY;
            body.moveTurn *= first;
        }
    }

    private boolean blocks(FlatFixture obstacle, FlatFixture fixture) {
        return box.overlaps(obstacle.box)
                && obstacle.blocks(fixture)
                && !(obstacle.body.isDynamic() && obstacle.body.bullet)
                && Fixture.mayTouch(obstacle.body, fixture.body);
    }

    /** An obstacle has reached its end already, so the body starts from where the obstacle's move would have carried it. */
    private void aim(FlatBody body, FlatBody obstacle) {
        double startX = (body.x - obstacle.x) + body.centreX;
        double startY = (body.y - obstacle.y) + body.centreY;
        fromX = startX;
        fromY = startY;
        if (obstacle.index > 0) {
            rotation.set(obstacle.moveTurn);
            double armX = startX - obstacle.centreX + obstacle.moveX;
            double armY = startY - obstacle.centreY + obstacle.moveY;
            fromX = obstacle.centreX + rotation.x(armX, armY);
            fromY = obstacle.centreY + rotation.y(armX, armY);
        }
        byX = startX + body.moveX - fromX;
        byY = startY + body.moveY - fromY;
    }

    /** The share of the move up to a slight overlap, or 1. Shapes that only graze never overlap that much. */
    private double timeOfImpact(FlatFixture fixture, FlatFixture obstacle) {
        FlatBody body = fixture.body();
        aim(body, obstacle.body());
        boolean isOneWay = (obstacle.layers & settings.oneWayLayers) != 0;
        double depth = Math.clamp(DEEP * fixture.thickness, Tolerances.SLOP / 10, 2 * Tolerances.SLOP);
        double swing = Math.abs(body.moveTurn) * fixture.coreReach;
        double share = 0;
        for (int advance = 0; advance < MAX_ADVANCES; advance++) {
            rotation.set(body.turn + share * body.moveTurn);
            hull.setTurned(fixture.local, body.localCentreX, body.localCentreY, rotation);
            narrowPhase.collide(
                    obstacle.hull, hull, fromX + share * byX, fromY + share * byY, Double.POSITIVE_INFINITY, manifold);
            if (advance == 0 && manifold.gap < 0) {
                break;
            } else if (manifold.gap < -depth / 2) {
                return isOneWay && ContactMaker.upness(obstacle.body(), manifold) < ContactMaker.ONE_WAY_COSINE
                        ? 1
                        : Math.min(share, middleEnters(fixture, obstacle));
            }
            double closing = swing - (manifold.normalX * byX + manifold.normalY * byY);
            if (closing * (1 - share) <= manifold.gap + depth) {
                return fixture.thickness > depth || isOneWay ? 1 : middleEnters(fixture, obstacle);
            }
            share += (manifold.gap + depth) / closing;
        }
        return isOneWay ? 1 : middleEnters(fixture, obstacle);
    }

    /** The share of the move up to where the shape's middle is about to enter the obstacle, or 1. A middle that is inside may leave. */
    private double middleEnters(FlatFixture fixture, FlatFixture obstacle) {
        FlatBody body = fixture.body();
        double armX = fixture.middleX - body.localCentreX;
        double armY = fixture.middleY - body.localCentreY;
        double startX = fromX + body.rotation.x(armX, armY);
        double startY = fromY + body.rotation.y(armX, armY);
        rotation.set(body.turn + body.moveTurn);
        double wayX = fromX + byX + rotation.x(armX, armY) - startX;
        double wayY = fromY + byY + rotation.y(armX, armY) - startY;
        double clearance = Math.max(DEEP * fixture.thickness, Tolerances.SLOP / 10);
        double share = 0;
        for (int advance = 0; advance < MAX_ADVANCES; advance++) {
            nearest.measure(obstacle.hull, startX + share * wayX, startY + share * wayY);
            double closing = -(nearest.normalX * wayX + nearest.normalY * wayY);
            if (advance == 0) {
                // One that is nearer already may come half as near again, so that it can still slide along.
                clearance = Math.min(clearance, Math.max(nearest.distance / 2, Tolerances.SLOP / 50));
            }
            if ((advance == 0 && nearest.distance <= 0)
                    || closing <= 0
                    || closing * (1 - share) <= nearest.distance - clearance) {
                return 1;
            } else if (nearest.distance <= 1.01 * clearance) {
                break;
            }
            share += (nearest.distance - clearance) / closing;
        }
        return share;
    }
}
