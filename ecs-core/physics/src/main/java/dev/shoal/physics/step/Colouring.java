package dev.shoal.physics.step;

import dev.shoal.physics.broadphase.IntList;
import dev.shoal.physics.scene.Contact;
import dev.shoal.physics.scene.Joint;
import java.util.Arrays;

/**
 * Greedy graph colouring: no two constraints of a colour share a dynamic body, so a colour can be solved in SIMD lanes and on
 * threads, with the result of solving it in order. The constraints that find no free colour <i>overflow</i>, and are solved one by one.
 */
final class Colouring {
    /** The number of real colours, and so also the number of the overflow. */
    static final int OVERFLOW = Long.SIZE;

    final Group joints = new Group();

    final Group contacts = new Group();

    /** Per body, a bit for each colour that it has. */
    private long[] used = {};

    /** The joints or the contacts, in the order of their colours. */
    static final class Group {
        /** For each constraint in the graph's order, its lane, or -1 if it is left out. Until they are sorted, it has their colours. */
        final IntList lanes = new IntList();

        /** The first lane of each colour, and after the last the number of lanes. */
        final int[] starts = new int[OVERFLOW + 2];

        private final int[] next = new int[starts.length];

        int count() {
            return starts[OVERFLOW + 1];
        }

        /** A counting sort. */
        private void sort() {
            Arrays.fill(starts, 0);
            for (int i = 0; i < lanes.size(); i++) {
                starts[lanes.get(i) + 1] += lanes.get(i) < 0 ? 0 : 1;
            }
            for (int colour = 1; colour < starts.length; colour++) {
                starts[colour] += starts[colour - 1];
            }
            System.arraycopy(starts, 0, next, 0, starts.length);

            for (int i = 0; i < lanes.size(); i++) {
                if (lanes.get(i) >= 0) {
                    lanes.set(i, next[lanes.get(i)]++);
                }
            }
        }
    }

    void colour(ConstraintGraph graph) {
        if (used.length < graph.bodies.size()) {
            used = new long[2 * graph.bodies.size()];
        }
        Arrays.fill(used, 0, graph.bodies.size(), 0);
        joints.lanes.truncate(0);
        contacts.lanes.truncate(0);
        for (int i = 0; i < graph.joints.size(); i++) {
            Joint joint = graph.joints.get(i);
            joints.lanes.add(take(joint.a.isDynamic() ? joint.a.index : 0, joint.b.isDynamic() ? joint.b.index : 0));
        }
        for (int i = 0; i < graph.pairCount; i++) {
            Contact contact = graph.pairs.get(i);
            contacts.lanes.add(
                    contact.points == 0 ? -1 : take(contact.isDynamicA ? contact.indexA : 0, contact.indexB));
        }
        joints.sort();
        contacts.sort();
    }

    /** Takes two bodies' indices, with zero for an immovable one. A constraint with such a body takes a late colour. It then has the last word, and nothing is pressed through a wall. */
    private int take(int first, int second) {
        long free = ~(used[first] | used[second]);
        long bit = first == 0 || second == 0 ? Long.highestOneBit(free) : Long.lowestOneBit(free);
        used[first] |= bit;
        used[second] |= bit;
        used[0] = 0;
        return Long.numberOfTrailingZeros(bit);
    }
}
