package dev.shoal.spatial;

import dev.shoal.collision.Contact;
import dev.shoal.geometry.Gauge;
import dev.shoal.geometry.Hulls;
import dev.shoal.raw.LongList;
import java.util.Arrays;
import java.util.List;

/** Finds the bodies that touch, and tells how that differs from the last time. */
public final class Touches<V> {
    private static final int MAX_CONTACTS = 1 << 22;

    private static final int WORDS = 10;
    private static final int ENTER = 0;
    private static final int STAY = 1;
    private static final int EXIT = 2;

    private final Axes<V> axes;
    private final Gauge gauge;
    private final Findings findings = new Findings(MAX_CONTACTS);

    /** Per contact: its entity, the other, its stage, depth, point and normal. */
    private long[] contacts = new long[0];

    private int size;

    public Touches(Axes<V> axes) {
        this.axes = axes;
        this.gauge = axes.newGauge();
    }

    /** {@code before} has the pairs that touched the last time, in order, and {@code now} gets those that do. */
    public void find(List<Bodies> groups, LongList before, LongList now) {
        findings.truncate(0);
        for (int i = 0; i < groups.size(); i++) {
            Bodies one = groups.get(i);
            for (int j = i; one.count > 0 && j < groups.size(); j++) {
                if (j == i) {
                    among(one, 0);
                } else if (groups.get(j).count > 0) {
                    between(one, 0, groups.get(j), 0);
                }
            }
        }
        findings.sort();
        compare(before, now.cleared());
    }

    public int size() {
        return size;
    }

    /** It has no branch, so that the JIT inlines it and the record vanishes. */
    public Contact<V> get(int index) {
        long[] words = contacts;
        int at = WORDS * index;
        return new RawContact<>(
                axes,
                words[at],
                words[at + 1],
                words[at + 2],
                words[at + 3],
                words[at + 4],
                words[at + 5],
                words[at + 6],
                words[at + 7],
                words[at + 8],
                words[at + 9]);
    }

    private void compare(LongList before, LongList now) {
        size = 0;
        int old = 0;
        for (int row = 0; row < findings.size(); row++) {
            long entity = findings.get(row, Findings.FIRST);
            long other = findings.get(row, Findings.SECOND);
            // An entity with two colliders may touch another twice, and the deeper comes first.
            if (row > 0 && now.get(now.size() - 2) == entity && now.get(now.size() - 1) == other) {
                continue;
            }
            for (;
                    old < before.size()
                            && (before.get(old) < entity || (before.get(old) == entity && before.get(old + 1) < other));
                    old += 2) {
                add(before.get(old), before.get(old + 1), EXIT, 0);
            }
            boolean stays = old < before.size() && before.get(old) == entity && before.get(old + 1) == other;
            old += stays ? 2 : 0;
            add(entity, other, stays ? STAY : ENTER, row);
            now.accept(entity);
            now.accept(other);
        }
        for (; old < before.size(); old += 2) {
            add(before.get(old), before.get(old + 1), EXIT, 0);
        }
    }

    private void add(long entity, long other, int stage, int row) {
        int at = WORDS * size++;
        if (at == contacts.length) {
            contacts = Arrays.copyOf(contacts, 2 * at + WORDS);
        }
        contacts[at] = entity;
        contacts[at + 1] = other;
        contacts[at + 2] = stage;
        for (int word = 3; word < WORDS; word++) {
            contacts[at + word] = stage == EXIT ? 0 : findings.get(row, Findings.DEPTH + word - 3);
        }
    }

    private void among(Bodies bodies, int node) {
        Tree tree = bodies.tree;
        if ((tree.nodeMasks[node] & tree.nodeLayers[node]) == 0) {
            return;
        } else if (tree.seconds[node] != 0) {
            among(bodies, node + 1);
            among(bodies, tree.seconds[node]);
            between(bodies, node + 1, bodies, tree.seconds[node]);
            return;
        }
        for (int i = tree.starts[node]; i < tree.ends[node]; i++) {
            against(bodies, i, bodies, i + 1, tree.ends[node]);
        }
    }

    private void between(Bodies one, int node, Bodies other, int otherNode) {
        Tree a = one.tree;
        Tree b = other.tree;
        if (!Tree.meet(a.nodeBoxes, Tree.BOX * node, b.nodeBoxes, Tree.BOX * otherNode)
                || ((a.nodeMasks[node] & b.nodeLayers[otherNode]) | (b.nodeMasks[otherNode] & a.nodeLayers[node]))
                        == 0) {
            return;
        }
        if (a.seconds[node] != 0 && (b.seconds[otherNode] == 0 || width(a, node) > width(b, otherNode))) {
            between(one, node + 1, other, otherNode);
            between(one, a.seconds[node], other, otherNode);
        } else if (b.seconds[otherNode] != 0) {
            between(one, node, other, otherNode + 1);
            between(one, node, other, b.seconds[otherNode]);
        } else {
            for (int i = a.starts[node]; i < a.ends[node]; i++) {
                if (Tree.meet(a.boxes, Tree.BOX * i, b.nodeBoxes, Tree.BOX * otherNode)) {
                    against(one, i, other, b.starts[otherNode], b.ends[otherNode]);
                }
            }
        }
    }

    /** One place in a tree's order, against a run of places in another's. */
    private void against(Bodies one, int place, Bodies other, int from, int to) {
        for (int i = from; i < to; i++) {
            if (Tree.meet(one.tree.boxes, Tree.BOX * place, other.tree.boxes, Tree.BOX * i)) {
                int a = one.tree.order[place];
                int b = other.tree.order[i];
                if (one.entities[a] < other.entities[b]) {
                    measure(one, a, other, b);
                } else if (one.entities[a] > other.entities[b]) {
                    measure(other, b, one, a);
                }
            }
        }
    }

    private void measure(Bodies one, int a, Bodies other, int b) {
        boolean firstNotices = (one.masks[a] & other.layers[b]) != 0;
        boolean secondNotices = (other.masks[b] & one.layers[a]) != 0;
        if (!firstNotices && !secondNotices) {
            return;
        }
        double distance = gauge.measure(
                one.hulls,
                one.hullStarts[a],
                other.hulls,
                other.hullStarts[b],
                one.positions[3 * a] - other.positions[3 * b],
                one.positions[3 * a + 1] - other.positions[3 * b + 1],
                one.positions[3 * a + 2] - other.positions[3 * b + 2],
                Hulls.STEP);
        long depth = -Findings.raw(distance);
        if (depth >= 0 && firstNotices) {
            findings.add(one.entities[a], other.entities[b], depth, gauge, other.positions, b, 0, 1);
        }
        if (depth >= 0 && secondNotices) {
            findings.add(other.entities[b], one.entities[a], depth, gauge, other.positions, b, distance, -1);
        }
    }

    private static double width(Tree tree, int node) {
        int at = Tree.BOX * node;
        return tree.nodeBoxes[at + 3]
                - tree.nodeBoxes[at]
                + tree.nodeBoxes[at + 4]
                - tree.nodeBoxes[at + 1]
                + tree.nodeBoxes[at + 5]
                - tree.nodeBoxes[at + 2];
    }
}
