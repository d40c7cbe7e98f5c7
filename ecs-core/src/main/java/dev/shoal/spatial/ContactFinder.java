package dev.shoal.spatial;

import dev.shoal.extension.Geometry;
import dev.shoal.geometry.Hulls;
import dev.shoal.geometry.NarrowPhase;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the pairs of bodies that touch, by descending two bounding volume hierarchies together. */
public final class ContactFinder {
    private final NarrowPhase narrowPhase;
    private final ContactList<?> contacts;
    private final Pieces firstPieces = new Pieces();
    private final Pieces secondPieces = new Pieces();

    public ContactFinder(Dimension<?> axes, ContactList<?> contacts) {
        this.narrowPhase = axes.newNarrowPhase();
        this.contacts = contacts;
    }

    /** Fills the list of contacts anew. */
    public void find(List<ColliderSet> groups) {
        contacts.clear();
        for (int i = 0; i < groups.size(); i++) {
            ColliderSet one = groups.get(i);
            for (int j = i; one.count > 0 && j < groups.size(); j++) {
                if (j == i) {
                    among(one, 0);
                } else if (groups.get(j).count > 0) {
                    between(one, 0, groups.get(j), 0);
                }
            }
        }
    }

    private void among(ColliderSet bodies, int node) {
        BoundingVolumeHierarchy tree = bodies.tree;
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

    private void between(ColliderSet one, int node, ColliderSet other, int otherNode) {
        BoundingVolumeHierarchy a = one.tree;
        BoundingVolumeHierarchy b = other.tree;
        if (!BoundingVolumeHierarchy.meet(
                        a.nodeBoxes,
                        BoundingVolumeHierarchy.BOX * node,
                        b.nodeBoxes,
                        BoundingVolumeHierarchy.BOX * otherNode)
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
                if (BoundingVolumeHierarchy.meet(
                        a.boxes,
                        BoundingVolumeHierarchy.BOX * i,
                        b.nodeBoxes,
                        BoundingVolumeHierarchy.BOX * otherNode)) {
                    against(one, i, other, b.starts[otherNode], b.ends[otherNode]);
                }
            }
        }
    }

    /** Tests the body at {@code place} in one tree's order against a range of bodies in another tree's order. */
    private void against(ColliderSet one, int place, ColliderSet other, int from, int to) {
        for (int i = from; i < to; i++) {
            if (BoundingVolumeHierarchy.meet(
                    one.tree.boxes,
                    BoundingVolumeHierarchy.BOX * place,
                    other.tree.boxes,
                    BoundingVolumeHierarchy.BOX * i)) {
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

    private void measure(ColliderSet one, int a, ColliderSet other, int b) {
        boolean firstNotices = (one.masks[a] & other.layers[b]) != 0;
        boolean secondNotices = (other.masks[b] & one.layers[a]) != 0;
        if (!firstNotices && !secondNotices) {
            return;
        }
        double distance = one.geometries[a] == null && other.geometries[b] == null
                ? measure(one, a, Pieces.WHOLE, other, b, Pieces.WHOLE)
                : measureDeepest(one, a, other, b);
        long depth = -HitBuffer.raw(distance);
        if (depth >= 0 && firstNotices) {
            contacts.add(one.entities[a], other.entities[b], depth, narrowPhase, other.positions, b, 0, 1);
        }
        if (depth >= 0 && secondNotices) {
            contacts.add(other.entities[b], one.entities[a], depth, narrowPhase, other.positions, b, distance, -1);
        }
    }

    /** Two geometries of several pieces each have no contact, since that would take every pair of their pieces. */
    private double measureDeepest(ColliderSet one, int a, ColliderSet other, int b) {
        firstPieces.clear();
        secondPieces.clear();
        if (isConvex(one.geometries[a]) || isConvex(other.geometries[b])) {
            firstPieces.find(one, a, other.boxes, BoundingVolumeHierarchy.BOX * b, null);
            secondPieces.find(other, b, one.boxes, BoundingVolumeHierarchy.BOX * a, null);
        }
        double least = 1;
        int first = 0;
        int second = 0;
        for (int i = 0; i < firstPieces.numbers.size(); i++) {
            for (int j = 0; j < secondPieces.numbers.size(); j++) {
                double distance = measure(one, a, firstPieces.numbers.get(i), other, b, secondPieces.numbers.get(j));
                if (distance < least) {
                    least = distance;
                    first = firstPieces.numbers.get(i);
                    second = secondPieces.numbers.get(j);
                }
            }
        }
        return least > Hulls.STEP ? least : measure(one, a, first, other, b, second);
    }

    private static boolean isConvex(@Nullable Geometry geometry) {
        return geometry == null || geometry.pieces() == 1;
    }

    private double measure(ColliderSet one, int a, int first, ColliderSet other, int b, int second) {
        return narrowPhase.measure(
                firstPieces.hull(one, a, first),
                Pieces.start(one, a, first),
                secondPieces.hull(other, b, second),
                Pieces.start(other, b, second),
                one.positions[3 * a] - other.positions[3 * b],
                one.positions[3 * a + 1] - other.positions[3 * b + 1],
                one.positions[3 * a + 2] - other.positions[3 * b + 2],
                Hulls.STEP);
    }

    private static double width(BoundingVolumeHierarchy tree, int node) {
        int at = BoundingVolumeHierarchy.BOX * node;
        return tree.nodeBoxes[at + 3]
                - tree.nodeBoxes[at]
                + tree.nodeBoxes[at + 4]
                - tree.nodeBoxes[at + 1]
                + tree.nodeBoxes[at + 5]
                - tree.nodeBoxes[at + 2];
    }
}
