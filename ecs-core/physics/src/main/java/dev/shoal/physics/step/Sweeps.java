package dev.shoal.physics.step;

import dev.shoal.physics.broadphase.Box;
import dev.shoal.physics.broadphase.BoxTree;
import dev.shoal.physics.broadphase.IntList;
import dev.shoal.physics.scene.Body;
import dev.shoal.physics.scene.Contact;
import dev.shoal.physics.scene.Fixture;
import dev.shoal.physics.scene.Scene;
import dev.shoal.physics.scene.Tolerances;

/**
 * Continuous collision: cuts a fast body's move short at the first shape in its way. The body keeps its velocity, and the next step's contact stops it.
 *
 * <p>The time of impact is found by conservative advancement (Mirtich, 1996). A shape that the body touches already is left to its contact, except
 * that the body's middle never enters it. An obstacle has reached its end already, so the body starts from where the obstacle's move would have carried it.
 */
public abstract class Sweeps {
    /** A contact deeper than this share of a shape's thickness {@linkplain Body#pressed presses} it. */
    private static final double DEEP = 0.25;

    /** A shape that moves further than this share of its thickness is swept. */
    private static final double FAST = 0.5;

    private static final int MAX_ADVANCES = 32;

    /** Around all that the swept fixture passes. */
    protected final Box box = new Box();

    /** How much of the last measured gap the whole move closes, without its turn. */
    protected double closing;

    private final Scene scene;
    private final Settings settings;
    private final IntList found = new IntList();

    protected Sweeps(Scene scene, Settings settings) {
        this.scene = scene;
        this.settings = settings;
    }

    /** Threads may call it for one body at once, since it only ever sets a flag. */
    public static void notePressing(Contact contact, double separation) {
        if (!contact.bodyA().isDynamic() && separation < -DEEP * contact.b.thickness) {
            contact.bodyB().pressed = true;
        }
    }

    /** Static shapes come last, since a moving obstacle may carry the body towards one. */
    public final void limit(Body body, double travel) {
        if (body.pressed || travel + turn(body) * body.coreReach > FAST * body.thinnest) {
            if (body.bullet) {
                limit(body, scene.broadPhase.dynamics);
            }
            limit(body, scene.broadPhase.kinematics);
            limit(body, scene.broadPhase.statics);
        }
    }

    /** The angle of a body's move, at most. */
    protected abstract double turn(Body body);

    /** Widens the box by a swing, and then by a body's move. */
    protected abstract void sweepBox(Body body, double swing);

    /** The least {@link #advance} against any piece of an obstacle. */
    protected abstract double timeOfImpact(Fixture fixture, Fixture obstacle);

    /** The gap between the fixture and the piece after a share of the move. It sets {@link #closing}. */
    protected abstract double gapAfter(Fixture fixture, double share);

    /** The same for the fixture's middle, which is taken to move in a straight line. */
    protected abstract double middleGapAfter(Fixture fixture, double share);

    /** The cosine between the last gap's normal and a body's own up. */
    protected abstract double upness(Body obstacle);

    /** Leaves a body a share of its move against an obstacle. */
    protected abstract void shorten(Body body, Body obstacle, double share);

    /** The share of the move up to a slight overlap, or 1. Shapes that only graze never overlap that much. */
    protected final double advance(Fixture fixture, Fixture obstacle) {
        boolean isOneWay = settings.isOneWay(obstacle);
        double depth = Math.clamp(DEEP * fixture.thickness, Tolerances.SLOP / 10, 2 * Tolerances.SLOP);
        double swing = turn(fixture.body) * fixture.coreReach;
        double share = 0;
        for (int advance = 0; advance < MAX_ADVANCES; advance++) {
            double gap = gapAfter(fixture, share);
            if (advance == 0 && gap < 0) {
                break;
            } else if (gap < -depth / 2) {
                return isOneWay && upness(obstacle.body) < Tolerances.UPWARD_COSINE
                        ? 1
                        : Math.min(share, middleEnters(fixture));
            } else if ((swing + closing) * (1 - share) <= gap + depth) {
                return fixture.thickness > depth || isOneWay ? 1 : middleEnters(fixture);
            }
            share += (gap + depth) / (swing + closing);
        }
        return isOneWay ? 1 : middleEnters(fixture);
    }

    private void limit(Body body, BoxTree tree) {
        double first = 1;
        Fixture met = null;
        for (int i = 0; i < body.fixtures.size(); i++) {
            Fixture fixture = body.fixtures.get(i);
            box.set(fixture.box);
            sweepBox(body, Math.min(2, turn(body)) * fixture.coreReach);
            found.truncate(0);
            if (fixture.collides()) {
                tree.query(box, found);
            }
            for (int j = 0; j < found.size(); j++) {
                Fixture obstacle = scene.fixture(found.get(j));
                double share = blocks(obstacle, fixture) ? timeOfImpact(fixture, obstacle) : 1;
                if (share < first || (share == first && met != null && obstacle.slot < met.slot)) {
                    first = share;
                    met = obstacle;
                }
            }
        }
        if (met != null) {
            shorten(body, met.body, first);
        }
    }

    private boolean blocks(Fixture obstacle, Fixture fixture) {
        return box.overlaps(obstacle.box)
                && obstacle.blocks(fixture)
                && !obstacle.body.isBullet()
                && Fixture.mayTouch(obstacle.body, fixture.body);
    }

    /** The share of the move up to where the shape's middle is about to enter the obstacle, or 1. A middle that is inside may leave. */
    private double middleEnters(Fixture fixture) {
        double clearance = Math.max(DEEP * fixture.thickness, Tolerances.SLOP / 10);
        double share = 0;
        for (int advance = 0; advance < MAX_ADVANCES; advance++) {
            double gap = middleGapAfter(fixture, share);
            if (advance == 0) {
                // One that is nearer already may come half as near again, so that it can still slide along.
                clearance = Math.min(clearance, Math.max(gap / 2, Tolerances.SLOP / 50));
            }
            if ((advance == 0 && gap <= 0) || closing <= 0 || closing * (1 - share) <= gap - clearance) {
                return 1;
            } else if (gap <= 1.01 * clearance) {
                break;
            }
            share += (gap - clearance) / closing;
        }
        return share;
    }
}
