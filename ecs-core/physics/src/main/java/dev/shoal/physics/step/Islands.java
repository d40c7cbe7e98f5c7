package dev.shoal.physics.step;

import dev.shoal.physics.broadphase.IntList;
import dev.shoal.physics.scene.Body;
import dev.shoal.physics.scene.Constraint;

/** The connected parts of a step's graph, by union-find. An <i>island</i> sleeps and wakes as a whole. Its root is its first body. */
final class Islands {
    private final IntList parents = new IntList();

    /** Per root, 1 if some body of the island is not ready to sleep. */
    private final IntList restless = new IntList();

    private boolean anyReady;

    /** A body is ready once it has been still for so many steps. */
    void find(ConstraintGraph graph, double stepsToSleep) {
        int count = graph.bodies.size();
        anyReady = false;
        restless.fill(count, 1);
        for (int index = 1; index < count; index++) {
            Body body = graph.bodies.get(index);
            if (body.isDynamic() && body.stillTicks >= stepsToSleep) {
                restless.set(index, 0);
                anyReady = true;
            }
        }
        if (!anyReady) {
            return;
        }
        parents.truncate(0);
        for (int index = 0; index < count; index++) {
            parents.add(index);
        }
        for (int i = 0; i < graph.pairCount; i++) {
            join(graph.pairs.get(i), false);
        }
        for (int i = 0; i < graph.joints.size(); i++) {
            join(graph.joints.get(i), graph.joints.get(i).isDriven());
        }
    }

    /** The root of a body's island if that falls asleep, and otherwise zero. */
    int sleepingRoot(Body body) {
        int root = anyReady ? root(body.index) : 0;
        return restless.get(root) == 0 ? root : 0;
    }

    private void join(Constraint constraint, boolean driven) {
        Body owner = ConstraintGraph.ownerOf(constraint);
        Body other = owner.equals(constraint.bodyA()) ? constraint.bodyB() : constraint.bodyA();
        int first = root(owner.index);
        int second = other.isDynamic() ? root(other.index) : first;
        boolean isMoved = driven || (!other.isDynamic() && other.index > 0);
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
