package dev.shoal.physics.step;

import dev.shoal.physics.broadphase.IntList;
import dev.shoal.physics.scene.Body;
import dev.shoal.physics.scene.Contact;
import dev.shoal.physics.scene.Joint;

/** The connected parts of a step's graph, by union-find. An <i>island</i> sleeps and wakes as a whole. Its root is its first body. */
final class Islands {
    private final IntList parents = new IntList();

    /** Per root, 1 if some body of the island is not ready to sleep. */
    private final IntList restless = new IntList();

    private boolean anyReady;

    /** Begins a step, in which no body is ready to sleep so far. */
    void reset(int bodies) {
        anyReady = false;
        restless.fill(bodies, 1);
    }

    /** Takes the index of a body that has been still for long enough. */
    void markReady(int index) {
        restless.set(index, 0);
        anyReady = true;
    }

    void find(ConstraintGraph graph) {
        if (!anyReady) {
            return;
        }
        parents.truncate(0);
        for (int index = 0; index < graph.bodies.size(); index++) {
            parents.add(index);
        }
        for (int i = 0; i < graph.pairCount; i++) {
            Contact pair = graph.pairs.get(i);
            join(pair.indexB, pair.indexA, pair.isDynamicA, false);
        }
        for (int i = 0; i < graph.joints.size(); i++) {
            Joint joint = graph.joints.get(i);
            Body other = joint.other(joint.owner());
            join(joint.ownerIndex(), other.index, other.isDynamic(), joint.isDriven());
        }
    }

    /** The root of a body's island if that falls asleep, and otherwise zero. */
    int sleepingRoot(int index) {
        int root = anyReady ? root(index) : 0;
        return restless.get(root) == 0 ? root : 0;
    }

    private void join(int owner, int other, boolean isOtherDynamic, boolean driven) {
        int first = root(owner);
        int second = isOtherDynamic ? root(other) : first;
        boolean isMoved = driven || (!isOtherDynamic && other > 0);
        parents.set(Math.max(first, second), Math.min(first, second));
        restless.set(Math.min(first, second), restless.get(first) | restless.get(second) | (isMoved ? 1 : 0));
    }

    private int root(int index) {
        int root = index;
        while (parents.get(root) != root) {
            parents.set(root, parents.get(parents.get(root)));
            root = parents.get(root);
        }
        return root;
    }
}
