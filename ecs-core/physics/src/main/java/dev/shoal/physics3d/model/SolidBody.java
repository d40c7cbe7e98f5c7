package dev.shoal.physics3d.model;

import dev.shoal.layout.Kind;
import dev.shoal.physics.scene.Body;
import dev.shoal.physics.scene.Words;
import dev.shoal.physics3d.math.Quaternion;
import dev.shoal.physics3d.math.Symmetric;
import dev.shoal.physics3d.math.Vector;

/** A body in space. Its <i>centre</i> is its centre of mass, about which it turns. That of a body that is not dynamic is its origin. */
public final class SolidBody extends Body {
    /** Of its origin. */
    public final Vector at = new Vector();

    public final Quaternion turn = new Quaternion();

    /** Of its centre. */
    public final Vector velocity = new Vector();

    public final Vector spin = new Vector();

    /** From its origin to its centre: before it is turned, and as it stands. */
    public final Vector localCentre = new Vector();

    public final Vector centre = new Vector();

    /** As it stands. The first is kept only if it {@link #wobbles}. */
    public final Symmetric inertia = new Symmetric();

    public final Symmetric inverseInertia = new Symmetric();

    /** Whether its inertia differs between axes, so that its spin changes as it turns. */
    public boolean wobbles;

    /** What the coming step applies, about its centre. */
    public final Vector force = new Vector();

    public final Vector torque = new Vector();
    public final Vector impulse = new Vector();
    public final Vector angularImpulse = new Vector();

    /** How its centre has moved and turned in the running step. */
    public final Vector move = new Vector();

    public final Quaternion moveTurn = new Quaternion();

    private final Symmetric localInverseInertia = new Symmetric();
    private final Vector spare = new Vector();
    private final Vector secondSpare = new Vector();

    SolidBody(int slot) {
        super(slot);
    }

    @Override
    public double speed() {
        return velocity.length();
    }

    @Override
    public double upwardSpeed() {
        return velocity.y;
    }

    /** Adds a force or an impulse that acts at a point of the world. It overwrites the point. */
    public void push(boolean sudden, Vector linear, Vector point) {
        pushAndTurn(sudden, linear, point.setCross(point.subtract(at).subtract(centre), linear));
    }

    /** Adds one that acts at its centre, and a torque or an angular impulse. */
    public void pushAndTurn(boolean sudden, Vector linear, Vector angular) {
        (sudden ? impulse : force).add(linear);
        (sudden ? angularImpulse : torque).add(angular);
    }

    /** Forgets all that held for one step. */
    public void clearLoads() {
        force.clear();
        torque.clear();
        impulse.clear();
        angularImpulse.clear();
        pressed = false;
    }

    /** Writes where its centre's move has taken it, and its velocity and spin, to its row. */
    public void writeRow() {
        spare.set(move);
        if (!moveTurn.isIdentity()) {
            turn.setProduct(moveTurn, turn).write(row, SolidFactory.TURN);
            if (!localCentre.isZero()) {
                spare.add(centre).subtract(turn.read(row, SolidFactory.TURN).turn(secondSpare.set(localCentre)));
            }
        }
        row[SolidFactory.AT] += Words.raw(spare.x);
        row[SolidFactory.AT + 1] += Words.raw(spare.y);
        row[SolidFactory.AT + 2] += Words.raw(spare.z);
        if (isDynamic()) {
            velocity.write(row, SolidFactory.VELOCITY);
            spin.write(row, SolidFactory.SPIN);
        }
    }

    @Override
    protected void readRow() {
        at.read(row, SolidFactory.AT);
        turn.read(row, SolidFactory.TURN).turn(centre.set(localCentre));
        velocity.clear();
        spin.clear();
        if (kind != Kind.STATIC) {
            velocity.read(row, SolidFactory.VELOCITY);
        }
        if (kind != Kind.STATIC && !(lockedRotation && isDynamic())) {
            spin.read(row, SolidFactory.SPIN);
        }
        if (wobbles) {
            inertia.setInverse(inverseInertia.setTurned(localInverseInertia, turn, spare, secondSpare));
        } else {
            inverseInertia.clear().addToDiagonal(localInverseInertia.xx);
        }
    }

    @Override
    protected void weigh() {
        clearMass();
        localCentre.clear();
        localInverseInertia.clear();
        wobbles = false;
        if (!isDynamic()) {
            return;
        }
        double mass = 0;
        for (int i = 0; i < fixtures.size(); i++) {
            SolidFixture fixture = (SolidFixture) fixtures.get(i);
            mass += massOf(fixture);
            localCentre.add(fixture.moments.centroid, massOf(fixture));
        }
        if (mass <= 0) {
            throw refusal(
                    "it is dynamic and has no mass. Give it a shape with a volume and a density above zero, or make it Kinematic");
        }
        inverseMass = 1 / mass;
        localCentre.scale(inverseMass);
        inertia.clear();
        for (int i = 0; i < fixtures.size(); i++) {
            SolidFixture fixture = (SolidFixture) fixtures.get(i);
            inertia.add(fixture.moments.spread, -massOf(fixture))
                    .addSquare(spare.set(fixture.moments.centroid).subtract(localCentre), -massOf(fixture));
            fixture.measureReach(localCentre);
            extendBy(fixture, fixture.local.radius);
        }
        if (!lockedRotation) {
            // A needle gets a little inertia about its length, so that floats can still invert the tensor.
            localInverseInertia.setInverse(inertia.addToDiagonal(-inertia.trace() * (1 + 1e-5)));
            wobbles = !localInverseInertia.isIsotropic();
        }
    }

    private double massOf(SolidFixture fixture) {
        return densityOf(fixture) * fixture.moments.volume;
    }
}
