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

    public FlatContact(Fixture a, Fixture b) {
        super(a, b);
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
