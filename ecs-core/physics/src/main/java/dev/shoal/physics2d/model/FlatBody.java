package dev.shoal.physics2d.model;

import dev.shoal.layout.Kind;
import dev.shoal.physics.scene.Body;
import dev.shoal.physics.scene.Words;
import dev.shoal.physics2d.geometry.Rotation;

/** A body in the plane. Its <i>centre</i> is its centre of mass, about which it turns. That of a body that is not dynamic is its origin. */
public final class FlatBody extends Body {
    public final Rotation rotation = new Rotation();

    /** Of its origin. */
    public double x;

    public double y;
    public double turn;

    /** Of its centre. */
    public double velocityX;

    public double velocityY;
    public double spin;

    /** From its origin to its centre: before it is turned, and as it stands. */
    public double localCentreX;

    public double localCentreY;
    public double centreX;
    public double centreY;

    public double inverseInertia;

    /** What the coming step applies, about its centre. */
    public double forceX;

    public double forceY;
    public double torque;
    public double impulseX;
    public double impulseY;
    public double angularImpulse;

    /** How its centre has moved and turned in the running step. */
    public double moveX;

    public double moveY;
    public double moveTurn;

    FlatBody(int slot) {
        super(slot);
    }

    public void addForce(double alongX, double alongY, double about) {
        forceX += alongX;
        forceY += alongY;
        torque += about;
    }

    public void addImpulse(double alongX, double alongY, double about) {
        impulseX += alongX;
        impulseY += alongY;
        angularImpulse += about;
    }

    /** About its centre, of a force or an impulse at a point of the world. */
    public double torqueOf(double alongX, double alongY, double pointX, double pointY) {
        return (pointX - x - centreX) * alongY - (pointY - y - centreY) * alongX;
    }

    /** Forgets all that held for one step. */
    public void clearLoads() {
        forceX = 0;
        forceY = 0;
        torque = 0;
        impulseX = 0;
        impulseY = 0;
        angularImpulse = 0;
        pressed = false;
    }

    /** Writes where its centre's move has taken it, and its velocity, to its row. */
    public void writeRow(double newVelocityX, double newVelocityY, double newSpin) {
        long rawTurn = row[FlatFactory.TURN] + Words.raw(moveTurn);
        double shiftX = moveX;
        double shiftY = moveY;
        if (localCentreX != 0 || localCentreY != 0) {
            rotation.set(Words.value(rawTurn));
            shiftX += centreX - rotation.x(localCentreX, localCentreY);
            shiftY += centreY - rotation.y(localCentreX, localCentreY);
        }
        row[FlatFactory.X] += Words.raw(shiftX);
        row[FlatFactory.Y] += Words.raw(shiftY);
        row[FlatFactory.TURN] = rawTurn;
        if (isDynamic()) {
            row[FlatFactory.VELOCITY_X] = Words.raw(newVelocityX);
            row[FlatFactory.VELOCITY_Y] = Words.raw(newVelocityY);
            row[FlatFactory.SPIN] = Words.raw(newSpin);
        }
    }

    @Override
    protected void readRow() {
        x = Words.value(row[FlatFactory.X]);
        y = Words.value(row[FlatFactory.Y]);
        turn = Words.value(row[FlatFactory.TURN]);
        rotation.set(turn);
        centreX = rotation.x(localCentreX, localCentreY);
        centreY = rotation.y(localCentreX, localCentreY);
        boolean moves = kind != Kind.STATIC;
        velocityX = moves ? Words.value(row[FlatFactory.VELOCITY_X]) : 0;
        velocityY = moves ? Words.value(row[FlatFactory.VELOCITY_Y]) : 0;
        spin = moves && !(lockedRotation && isDynamic()) ? Words.value(row[FlatFactory.SPIN]) : 0;
    }

    @Override
    public double speed() {
        return Math.sqrt(velocityX * velocityX + velocityY * velocityY);
    }

    @Override
    public double upwardSpeed() {
        return velocityY;
    }

    @Override
    protected void weigh() {
        localCentreX = 0;
        localCentreY = 0;
        inverseInertia = 0;
        clearMass();
        if (!isDynamic()) {
            return;
        }
        double mass = 0;
        double second = 0;
        for (int i = 0; i < fixtures.size(); i++) {
            FlatFixture fixture = (FlatFixture) fixtures.get(i);
            double density = densityOf(fixture);
            mass += density * fixture.moments.area;
            localCentreX += density * fixture.moments.firstX;
            localCentreY += density * fixture.moments.firstY;
            second += density * fixture.moments.second;
        }
        if (mass <= 0) {
            throw refusal(
                    "it is dynamic and has no mass. Give it a shape with an area and a density above zero, or make it Kinematic");
        }
        localCentreX /= mass;
        localCentreY /= mass;
        inverseMass = 1 / mass;
        // Rounding can leave nothing of a tiny shape's inertia far from its origin.
        double inertia =
                Math.max(second - mass * (localCentreX * localCentreX + localCentreY * localCentreY), mass * 1e-8);
        inverseInertia = lockedRotation ? 0 : 1 / inertia;
        for (int i = 0; i < fixtures.size(); i++) {
            FlatFixture fixture = (FlatFixture) fixtures.get(i);
            fixture.measureReach(localCentreX, localCentreY);
            extendBy(fixture, fixture.local.radius);
        }
    }
}
