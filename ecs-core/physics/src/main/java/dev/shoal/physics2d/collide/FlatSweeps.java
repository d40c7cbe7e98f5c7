package dev.shoal.physics2d.collide;

import dev.shoal.physics.scene.Body;
import dev.shoal.physics.scene.Fixture;
import dev.shoal.physics.scene.Scene;
import dev.shoal.physics.step.Settings;
import dev.shoal.physics.step.Sweeps;
import dev.shoal.physics2d.geometry.Hull;
import dev.shoal.physics2d.geometry.Manifold;
import dev.shoal.physics2d.geometry.NarrowPhase;
import dev.shoal.physics2d.geometry.Nearest;
import dev.shoal.physics2d.geometry.Rotation;
import dev.shoal.physics2d.model.FlatBody;
import dev.shoal.physics2d.model.FlatFixture;

/** Sweeps in the plane. */
public final class FlatSweeps extends Sweeps {
    private final NarrowPhase narrowPhase = new NarrowPhase();
    private final Nearest nearest = new Nearest();
    private final Manifold manifold = new Manifold();
    private final Rotation rotation = new Rotation();
    private final Hull hull = new Hull();
    private Hull piece = hull;

    /** The move of the centre against one obstacle: from where, relative to the obstacle's origin, and how far. */
    private double fromX;

    private double fromY;
    private double byX;
    private double byY;

    public FlatSweeps(Scene scene, Settings settings) {
        super(scene, settings);
    }

    @Override
    protected double turn(Body body) {
        return Math.abs(((FlatBody) body).moveTurn);
    }

    @Override
    protected void sweepBox(Body body, double swing) {
        box.sweep(swing, swing, 0);
        box.sweep(-swing, -swing, 0);
        box.sweep(((FlatBody) body).moveX, ((FlatBody) body).moveY, 0);
    }

    @Override
    protected double timeOfImpact(Fixture fixture, Fixture obstacle) {
        aim((FlatBody) fixture.body, (FlatBody) obstacle.body);
        piece = ((FlatFixture) obstacle).hull;
        return advance(fixture, obstacle);
    }

    @Override
    protected double gapAfter(Fixture fixture, double share) {
        FlatBody body = (FlatBody) fixture.body;
        rotation.set(body.turn + share * body.moveTurn);
        hull.setTurned(((FlatFixture) fixture).local, body.localCentreX, body.localCentreY, rotation);
        narrowPhase.collide(piece, hull, fromX + share * byX, fromY + share * byY, Double.POSITIVE_INFINITY, manifold);
        closing = -(manifold.normalX * byX + manifold.normalY * byY);
        return manifold.gap;
    }

    @Override
    protected double middleGapAfter(Fixture fixture, double share) {
        FlatBody body = (FlatBody) fixture.body;
        double armX = ((FlatFixture) fixture).middleX - body.localCentreX;
        double armY = ((FlatFixture) fixture).middleY - body.localCentreY;
        double startX = fromX + body.rotation.x(armX, armY);
        double startY = fromY + body.rotation.y(armX, armY);
        rotation.set(body.turn + body.moveTurn);
        double wayX = fromX + byX + rotation.x(armX, armY) - startX;
        double wayY = fromY + byY + rotation.y(armX, armY) - startY;
        nearest.measure(piece, startX + share * wayX, startY + share * wayY);
        closing = -(nearest.normalX * wayX + nearest.normalY * wayY);
        return nearest.distance;
    }

    @Override
    protected double upness(Body obstacle) {
        return ContactMaker.upness((FlatBody) obstacle, manifold);
    }

    @Override
    protected void shorten(Body swept, Body obstacle, double share) {
        FlatBody body = (FlatBody) swept;
        aim(body, (FlatBody) obstacle);
        body.moveX -= (1 - share) * byX;
        body.moveY -= (1 - share) * byY;
        body.moveTurn *= share;
    }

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
}
