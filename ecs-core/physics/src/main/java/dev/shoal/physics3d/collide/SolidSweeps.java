package dev.shoal.physics3d.collide;

import dev.shoal.physics.scene.Body;
import dev.shoal.physics.scene.Fixture;
import dev.shoal.physics.scene.Scene;
import dev.shoal.physics.step.Settings;
import dev.shoal.physics.step.Sweeps;
import dev.shoal.physics3d.geometry.Convex;
import dev.shoal.physics3d.geometry.Manifold;
import dev.shoal.physics3d.geometry.NarrowPhase;
import dev.shoal.physics3d.math.Quaternion;
import dev.shoal.physics3d.math.Vector;
import dev.shoal.physics3d.model.SolidBody;
import dev.shoal.physics3d.model.SolidFixture;

/** Sweeps in space. */
public final class SolidSweeps extends Sweeps {
    private final NarrowPhase narrowPhase = new NarrowPhase();
    private final Pieces pieces = new Pieces();
    private final Convex moved = new Convex();
    private final Quaternion turn = new Quaternion();
    private final Vector normal = new Vector();
    private final Vector at = new Vector();
    private final Vector way = new Vector();
    private Convex piece = moved;

    /** The move of the centre against one obstacle: from where, relative to the obstacle's origin, and how far. */
    private final Vector from = new Vector();

    private final Vector by = new Vector();

    public SolidSweeps(Scene scene, Settings settings) {
        super(scene, settings);
    }

    @Override
    protected double turn(Body body) {
        return ((SolidBody) body).moveTurn.pace();
    }

    @Override
    protected void sweepBox(Body body, double swing) {
        Vector move = ((SolidBody) body).move;
        box.sweep(swing, swing, swing);
        box.sweep(-swing, -swing, -swing);
        box.sweep(move.x, move.y, move.z);
    }

    @Override
    protected double timeOfImpact(Fixture fixture, Fixture obstacle) {
        aim((SolidBody) fixture.body, (SolidBody) obstacle.body);
        double first = 1;
        for (int i = 0, count = pieces.find((SolidFixture) obstacle, box); i < count; i++) {
            piece = pieces.get((SolidFixture) obstacle, i);
            first = Math.min(first, advance(fixture, obstacle));
        }
        return first;
    }

    @Override
    protected double gapAfter(Fixture fixture, double share) {
        SolidBody body = (SolidBody) fixture.body;
        turn.set(body.moveTurn)
                .keep(share)
                .turn(at.set(body.centre))
                .scale(-1)
                .add(from)
                .add(by, share);
        moved.setMoved(((SolidFixture) fixture).shape, turn, at, way);
        return measure(by);
    }

    @Override
    protected double middleGapAfter(Fixture fixture, double share) {
        SolidBody body = (SolidBody) fixture.body;
        body.turn.turn(at.set(((SolidFixture) fixture).middle).subtract(body.localCentre));
        body.moveTurn.turn(way.set(at)).subtract(at).add(by);
        moved.setPoint(at.add(from).add(way, share));
        return measure(way);
    }

    @Override
    protected double upness(Body obstacle) {
        return ContactMaker.upness((SolidBody) obstacle, normal, at);
    }

    @Override
    protected void shorten(Body swept, Body obstacle, double share) {
        SolidBody body = (SolidBody) swept;
        aim(body, (SolidBody) obstacle);
        body.move.add(by, share - 1);
        body.moveTurn.keep(share);
    }

    private double measure(Vector move) {
        Manifold manifold = narrowPhase.measure(piece, moved);
        closing = -normal.set(manifold.normal).dot(move);
        return manifold.gap;
    }

    private void aim(SolidBody body, SolidBody obstacle) {
        from.set(body.at).subtract(obstacle.at).add(body.centre);
        by.set(from).add(body.move);
        if (obstacle.index > 0) {
            obstacle.moveTurn
                    .turn(from.subtract(obstacle.centre).add(obstacle.move))
                    .add(obstacle.centre);
        }
        by.subtract(from);
    }
}
