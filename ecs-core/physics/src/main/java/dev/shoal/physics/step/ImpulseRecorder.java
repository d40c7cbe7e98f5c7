package dev.shoal.physics.step;

import dev.shoal.physics.broadphase.IntList;
import dev.shoal.physics.scene.Constraint;

/** Ends a step: writes each constraint's record among the awake ones, or with its island if that falls asleep. */
final class ImpulseRecorder {
    private final ConstraintGraph graph;
    private final Impulses impulses;
    private final SleepingIslands sleeping;
    private final Islands islands;

    /** Per root: first how many bodies and words of records the island has, and then where the next of each goes. */
    private final IntList bodyCursors = new IntList();

    private final IntList recordCursors = new IntList();

    ImpulseRecorder(ConstraintGraph graph, Impulses impulses, Islands islands, SleepingIslands sleeping) {
        this.islands = islands;
        this.graph = graph;
        this.impulses = impulses;
        this.sleeping = sleeping;
    }

    void record() {
        islands.find(graph);
        int firstNew = sleeping.end();
        if (countBodies()) {
            countRecords();
            openIslands();
        }
        impulses.records.length = 0;
        for (int i = 0; i < graph.joints.size(); i++) {
            write(graph.joints.get(i));
        }
        for (int i = 0; i < graph.pairCount; i++) {
            if (graph.pairs.get(i).points > 0) {
                write(graph.pairs.get(i));
            }
        }
        impulses.records.store(0);
        sleeping.close(firstNew);
    }

    /** Returns whether any falls asleep. The root zero stands for all that stay awake. */
    private boolean countBodies() {
        bodyCursors.fill(graph.bodies.size(), 0);
        for (int index = 1; index < graph.bodies.size(); index++) {
            advance(bodyCursors, islands.sleepingRoot(index), 1);
        }
        return bodyCursors.get(0) < graph.bodies.size() - 1;
    }

    private void countRecords() {
        recordCursors.fill(graph.bodies.size(), 0);
        for (int i = 0; i < graph.joints.size(); i++) {
            advance(recordCursors, rootOf(graph.joints.get(i)), impulses.recordWords);
        }
        for (int i = 0; i < graph.pairCount; i++) {
            advance(
                    recordCursors,
                    rootOf(graph.pairs.get(i)),
                    graph.pairs.get(i).points > 0 ? wordsOf(graph.pairs.get(i)) : 0);
        }
    }

    private void openIslands() {
        for (int index = 1; index < graph.bodies.size(); index++) {
            int root = islands.sleepingRoot(index);
            if (root == index) {
                int bodies = bodyCursors.get(root);
                bodyCursors.set(root, sleeping.open(bodies, recordCursors.get(root)));
                recordCursors.set(root, bodyCursors.get(root) + bodies);
            }
            if (root > 0) {
                sleeping.words()[advance(bodyCursors, root, 1)] = graph.bodies.get(index).entity;
            }
        }
    }

    private void write(Constraint constraint) {
        int root = rootOf(constraint);
        int at = root > 0
                ? advance(recordCursors, root, wordsOf(constraint))
                : impulses.records.append(wordsOf(constraint));
        constraint.save(root > 0 ? sleeping.words() : impulses.records.words, at);
    }

    private int wordsOf(Constraint constraint) {
        return constraint.records() * impulses.recordWords;
    }

    private int rootOf(Constraint constraint) {
        return islands.sleepingRoot(constraint.ownerIndex());
    }

    /** Returns the cursor as it was. */
    private static int advance(IntList cursors, int root, int by) {
        cursors.set(root, cursors.get(root) + by);
        return cursors.get(root) - by;
    }
}
