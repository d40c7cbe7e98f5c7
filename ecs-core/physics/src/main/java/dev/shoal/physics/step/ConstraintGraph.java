package dev.shoal.physics.step;

import dev.shoal.physics.broadphase.IntList;
import dev.shoal.physics.scene.Body;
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

    /** Among the bodies: the kinematic ones, which move first, and the bullets, which move last. */
    final List<Body> kinematics = new ArrayList<>();

    final List<Body> bullets = new ArrayList<>();

    final List<Joint> joints = new ArrayList<>();

    /** Kept from step to step, so that only the first {@link #pairCount} are in use. */
    final List<Contact> pairs = new ArrayList<>();

    int pairCount;

    /** Those of the scene when the bodies and joints were listed. */
    private long links = -1;

    /** The index of the first body whose pairs are yet to be found. */
    private int nextBody;

    private final Scene scene;
    private final BiFunction<Fixture, Fixture, Contact> newContact;
    private final LongConsumer charge;

    ConstraintGraph(Scene scene, BiFunction<Fixture, Fixture, Contact> newContact, LongConsumer charge) {
        this.scene = scene;
        this.newContact = newContact;
        this.charge = charge;
    }

    /** Begins a step, with no pairs. */
    void begin() {
        if (links != scene.links) {
            links = scene.links;
            listBodiesAndJoints();
        }
        pairCount = 0;
        nextBody = 1;
        bullets.clear();
    }

    /** Adds the pairs of further bodies, until it has added so many or all. Returns whether any body was left to look at. */
    boolean findPairs(int enough) {
        int firstBody = nextBody;
        for (int end = pairCount + enough; nextBody < bodies.size() && pairCount < end; nextBody++) {
            Body body = bodies.get(nextBody);
            if (body.isBullet()) {
                bullets.add(body);
            }
            for (int i = 0; body.isDynamic() && i < body.fixtures.size(); i++) {
                addPairs(body.fixtures.get(i));
            }
        }
        return nextBody > firstBody;
    }

    private void listBodiesAndJoints() {
        for (int i = 0; i < bodies.size(); i++) {
            bodies.get(i).index = 0;
        }
        bodies.clear();
        kinematics.clear();
        joints.clear();
        bodies.add(scene.world);
        for (int slot = scene.awake.nextSetBit(0); slot >= 0; slot = scene.awake.nextSetBit(slot + 1)) {
            Body body = scene.body(slot);
            body.index = bodies.size();
            bodies.add(body);
            if (body.isDynamic()) {
                addJoints(body);
            } else {
                kinematics.add(body);
            }
        }
    }

    private void addJoints(Body body) {
        for (int i = 0; i < body.joints.size(); i++) {
            if (body.joints.get(i).owner().equals(body)) {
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
