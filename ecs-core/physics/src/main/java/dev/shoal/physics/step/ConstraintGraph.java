package dev.shoal.physics.step;

import dev.shoal.physics.broadphase.IntList;
import dev.shoal.physics.scene.Body;
import dev.shoal.physics.scene.Constraint;
import dev.shoal.physics.scene.Contact;
import dev.shoal.physics.scene.Fixture;
import dev.shoal.physics.scene.Joint;
import dev.shoal.physics.scene.Scene;
import dev.shoal.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.LongConsumer;

/** The awake bodies of one step, and the joints and contacts between them. All are in the order of slots, which is state. */
public final class ConstraintGraph {
    /** The most pairs of shapes whose boxes overlap. */
    public static final int MAX_PAIRS = 1 << 20;

    private static final int PAIR_BYTES = 500;

    /** A body's {@linkplain Body#index index} is its place here. The first is the world's own. */
    public final List<Body> bodies = new ArrayList<>();

    final List<Joint> joints = new ArrayList<>();

    /** Kept from step to step, so that only the first {@link #pairCount} are in use. */
    final List<Contact> pairs = new ArrayList<>();

    int pairCount;

    /** Those of the scene when the joints were listed. */
    private long links = -1;

    private final Scene scene;
    private final BiFunction<Fixture, Fixture, Contact> newContact;
    private final LongConsumer charge;

    ConstraintGraph(Scene scene, BiFunction<Fixture, Fixture, Contact> newContact, LongConsumer charge) {
        this.scene = scene;
        this.newContact = newContact;
        this.charge = charge;
    }

    void build() {
        for (int i = 0; i < bodies.size(); i++) {
            bodies.get(i).index = 0;
        }
        bodies.clear();
        boolean linksChanged = links != scene.links;
        links = scene.links;
        if (linksChanged) {
            joints.clear();
        }
        pairCount = 0;
        bodies.add(scene.world);
        for (int slot = scene.awake.nextSetBit(0); slot >= 0; slot = scene.awake.nextSetBit(slot + 1)) {
            Body body = scene.body(slot);
            body.index = bodies.size();
            bodies.add(body);
            if (body.isDynamic() && linksChanged) {
                addJoints(body);
            }
            for (int i = 0; body.isDynamic() && i < body.fixtures.size(); i++) {
                addPairs(body.fixtures.get(i));
            }
        }
    }

    /** Of a constraint's two bodies, one that is dynamic. */
    static Body ownerOf(Constraint constraint) {
        return constraint.bodyB().isDynamic() ? constraint.bodyB() : constraint.bodyA();
    }

    private void addJoints(Body body) {
        for (int i = 0; i < body.joints.size(); i++) {
            if (ownerOf(body.joints.get(i)).equals(body)) {
                joints.add(body.joints.get(i));
            }
        }
    }

    private void addPairs(Fixture fixture) {
        IntList near = fixture.proxy.near;
        for (int i = 0; fixture.collides() && i < near.size(); i++) {
            Fixture other = scene.fixture(near.get(i));
            if (fixture.isSecondOfPair(other)) {
                addPair(other, fixture);
            }
        }
    }

    private void addPair(Fixture a, Fixture b) {
        if (pairCount == MAX_PAIRS) {
            throw new IllegalStateException("Physics takes up to " + MAX_PAIRS
                    + " pairs of shapes that are close to each other. Many are around " + new Entity(b.entity));
        } else if (pairCount == pairs.size()) {
            charge.accept(PAIR_BYTES);
            pairs.add(newContact.apply(a, b));
        }
        Contact pair = pairs.get(pairCount++);
        // Storing a reference costs a write barrier, and most pairs are those of the last step.
        if (!pair.a.equals(a) || !pair.b.equals(b)) {
            pair.a = a;
            pair.b = b;
        }
    }
}
