package dev.shoal.physics2d.model;

import dev.shoal.physics.scene.Contact;
import dev.shoal.physics.scene.Fixture;
import dev.shoal.physics.scene.Tolerances;
import dev.shoal.physics.scene.Words;
import dev.shoal.physics2d.geometry.Manifold;

/** A contact in the plane. Its record holds forces, which stay right when the length of a step changes. */
public final class FlatContact extends Contact {
    /** The length of a contact's record, and of a joint's. */
    public static final int RECORD_WORDS = IMPULSES + 2;

    public final Manifold manifold = new Manifold();

    /** At each point along the normal, and for both together along the surface. */
    public float force1;

    public float force2;
    public float frictionForce;

    /** The inverse masses and inertias. */
    public float massA;

    public float massB;
    public float inertiaA;
    public float inertiaB;

    public float friction;
    public float restitution;

    /** The cross product of the way from each centre to a point, with the normal. */
    public float firstArmA;

    public float firstArmB;
    public float secondArmA;
    public float secondArmB;

    /** The same for the deepest point, with the direction of the surface. */
    public float surfaceArmA;

    public float surfaceArmB;

    public FlatContact(Fixture a, Fixture b) {
        super(a, b);
    }

    /** Takes what the solver needs of the bodies. The narrow phase has just had them in the cache. */
    public void measure() {
        massA = inverseMassA();
        massB = inverseMassB();
        inertiaA = (float) ((FlatBody) a.body).inverseInertia;
        inertiaB = (float) ((FlatBody) b.body).inverseInertia;
        friction = rubs() ? (float) Math.sqrt(a.friction * b.friction) : 0;
        restitution = (float) Math.max(a.restitution, b.restitution);

        double normalX = manifold.normalX;
        double normalY = manifold.normalY;
        firstArmA = armA(manifold.x1, manifold.y1, normalX, normalY);
        firstArmB = armB(manifold.x1, manifold.y1, normalX, normalY);
        secondArmA = points == 2 ? armA(manifold.x2, manifold.y2, normalX, normalY) : 0;
        secondArmB = points == 2 ? armB(manifold.x2, manifold.y2, normalX, normalY) : 0;
        surfaceArmA = armA(manifold.deepestX(), manifold.deepestY(), -normalY, normalX);
        surfaceArmB = armB(manifold.deepestX(), manifold.deepestY(), -normalY, normalX);
    }

    private float armA(double x, double y, double alongX, double alongY) {
        FlatBody first = (FlatBody) a.body;
        return (float) ((x - first.centreX) * alongY - (y - first.centreY) * alongX);
    }

    private float armB(double x, double y, double alongX, double alongY) {
        FlatBody first = (FlatBody) a.body;
        FlatBody second = (FlatBody) b.body;
        return (float) ((x - (second.x - first.x) - second.centreX) * alongY
                - (y - (second.y - first.y) - second.centreY) * alongX);
    }

    @Override
    public boolean touches() {
        return points > 0 && (impulse > 0 || manifold.leastSeparation() < Tolerances.SLOP);
    }

    @Override
    protected void saveImpulses(long[] records, int at) {
        records[at] = Words.pack(force1, force2);
        records[at + 1] = Words.pack(frictionForce, 0);
    }

    @Override
    protected void restoreImpulses(long[] records, int at) {
        force1 = at < 0 ? 0 : Words.high(records[at]);
        force2 = at < 0 || points < 2 ? 0 : Words.low(records[at]);
        frictionForce = at < 0 ? 0 : Words.high(records[at + 1]);
    }
}
