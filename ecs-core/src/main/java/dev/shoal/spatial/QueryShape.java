package dev.shoal.spatial;

import dev.shoal.geometry.Hulls;
import dev.shoal.geometry.NarrowPhase;
import dev.shoal.raw.IntList;
import dev.shoal.world.Entity;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The shape of a query, and the bodies that it may touch. {@link #gather} is the broad phase. The other methods name a
 * gathered body by its index, {@code found}. A body with a geometry is gathered once for each piece. An instance serves one thread.
 */
final class QueryShape implements Gaps {
    /** Deeper than a tree can be: each level takes a bit of the keys. */
    private static final int MAX_DEPTH = Long.SIZE + 1;

    final NarrowPhase narrowPhase;
    final double[] hull;
    final double[] at = new double[3];
    final double[] motion = new double[3];

    /** Which entities {@link #gather} takes, or null for all. A twin goes by its original's. */
    @Nullable
    Predicate<Entity> test;

    private final QueryShape original;
    private final Dimension<?> axes;
    private final List<ColliderSet> groups;
    private final double[] box = new double[BoundingVolumeHierarchy.BOX];
    private final int[] stack = new int[MAX_DEPTH];
    private final IntList groupNumbers = new IntList();
    private final IntList bodyNumbers = new IntList();
    private final Pieces pieces = new Pieces();

    QueryShape(Dimension<?> axes, List<ColliderSet> groups) {
        this(axes, groups, new double[Hulls.MAX_LENGTH], null);
    }

    private QueryShape(Dimension<?> axes, List<ColliderSet> groups, double[] hull, @Nullable QueryShape original) {
        this.original = original == null ? this : original;
        this.axes = axes;
        this.narrowPhase = axes.newNarrowPhase();
        this.groups = groups;
        this.hull = hull;
    }

    /** A query shape that always has this one's shape, at a position of its own. */
    QueryShape twin() {
        return new QueryShape(axes, groups, hull, original);
    }

    /** Whether its shape has no width in some direction. */
    boolean isThin() {
        return narrowPhase.isThin(hull, 0);
    }

    /** Its shape's size along a direction of length one. */
    double width(double[] direction) {
        return narrowPhase.support(hull, 0, direction, 1) + narrowPhase.support(hull, 0, direction, -1);
    }

    /**
     * Collects the bodies whose boxes come within a margin of the shape's box, and returns how many there are. A moving
     * shape's box is swept along its whole motion, by the slab test.
     */
    int gather(double margin, int mask, boolean moving, boolean solidsOnly) {
        narrowPhase.bound(hull, 0, box, 0);
        BoundingVolumeHierarchy.shift(box, 0, at, 0, margin);
        groupNumbers.clear();
        bodyNumbers.clear();
        pieces.clear();
        for (int group = 0; group < groups.size(); group++) {
            ColliderSet bodies = groups.get(group);
            BoundingVolumeHierarchy tree = bodies.tree;
            stack[0] = 0;
            for (int depth = Math.min(1, tree.nodes); depth > 0; ) {
                int node = stack[--depth];
                if ((tree.nodeLayers[node] & mask) == 0 || !reaches(tree.nodeBoxes, node, moving)) {
                    continue;
                } else if (tree.seconds[node] != 0) {
                    stack[depth++] = tree.seconds[node];
                    stack[depth++] = node + 1;
                    continue;
                }
                for (int i = tree.starts[node]; i < tree.ends[node]; i++) {
                    int body = tree.order[i];
                    if (reaches(tree.boxes, i, moving)
                            && (bodies.layers[body] & mask) != 0
                            && !(solidsOnly && bodies.triggers[body])
                            && (original.test == null || original.test.test(new Entity(bodies.entities[body])))) {
                        pieces.find(bodies, body, box, 0, moving ? motion : null);
                        while (bodyNumbers.size() < pieces.numbers.size()) {
                            groupNumbers.add(group);
                            bodyNumbers.add(body);
                        }
                    }
                }
            }
        }
        return bodyNumbers.size();
    }

    long entity(int found) {
        return bodies(found).entities[bodyNumbers.get(found)];
    }

    /** As {@link NarrowPhase#measure}, against one that was gathered. */
    double measure(int found, double limit) {
        ColliderSet bodies = bodies(found);
        int body = bodyNumbers.get(found);
        return narrowPhase.measure(
                hull,
                0,
                hullOf(found),
                startOf(found),
                offset(bodies, body, 0),
                offset(bodies, body, 1),
                offset(bodies, body, 2),
                limit);
    }

    /** As {@link NarrowPhase#cast}, against one that was gathered. */
    double cast(int found, double gap, boolean inside) {
        ColliderSet bodies = bodies(found);
        int body = bodyNumbers.get(found);
        return narrowPhase.cast(
                hull,
                0,
                hullOf(found),
                startOf(found),
                offset(bodies, body, 0),
                offset(bodies, body, 1),
                offset(bodies, body, 2),
                motion,
                gap,
                inside);
    }

    @Override
    public double gapAlong(int found, double[] direction) {
        ColliderSet bodies = bodies(found);
        int body = bodyNumbers.get(found);
        double centres = 0;
        for (int axis = 0; axis < 3; axis++) {
            centres += direction[axis] * offset(bodies, body, axis);
        }
        return centres
                - narrowPhase.support(hull, 0, direction, -1)
                - narrowPhase.support(hullOf(found), startOf(found), direction, 1);
    }

    /** As {@link NarrowPhase#faces}, of one that was gathered. */
    int faces(int found, double[][] normals) {
        return narrowPhase.faces(hullOf(found), startOf(found), normals);
    }

    /** Whether a body gathered here is the same as a body that another query shape gathered. */
    boolean isSame(int found, QueryShape other, int foundByOther) {
        return bodyNumbers.get(found) == other.bodyNumbers.get(foundByOther)
                && groupNumbers.get(found) == other.groupNumbers.get(foundByOther)
                && pieces.numbers.get(found) == other.pieces.numbers.get(foundByOther);
    }

    /** Whether the shape has exactly the position of a gathered body. */
    boolean coincides(int found) {
        int first = 3 * bodyNumbers.get(found);
        return Arrays.equals(at, 0, 3, bodies(found).positions, first, first + 3);
    }

    /** Adds the narrow phase's last result, which was for one that was gathered. */
    void report(int found, long distance, HitBuffer into) {
        into.add(
                distance, entity(found), narrowPhase, bodies(found), bodyNumbers.get(found), pieces.numbers.get(found));
    }

    /** The index after the last piece of a gathered body. */
    int endOfBody(int found) {
        int end = found + 1;
        while (end < bodyNumbers.size() && isOfOneBody(found, end)) {
            end++;
        }
        return end;
    }

    boolean isOfOneBody(int found, int other) {
        return bodyNumbers.get(found) == bodyNumbers.get(other) && groupNumbers.get(found) == groupNumbers.get(other);
    }

    /** Of the pieces from one to the end of its body, the nearest, if any is within a limit. */
    int nearestPiece(int first, double limit) {
        int nearest = first;
        double least = limit;
        for (int found = first, end = endOfBody(first); found < end && end > first + 1; found++) {
            double distance = measure(found, least);
            if (distance < least) {
                least = distance;
                nearest = found;
            }
        }
        return nearest;
    }

    /** If a gathered piece is a polygon without a radius, writes the normal of one of its sides and returns true. */
    boolean isSheet(int found, double[] normal) {
        boolean isSheet =
                pieces.numbers.get(found) != Pieces.WHOLE && hullOf(found)[0] == 0 && pieces.polytope.isFlat();
        if (isSheet) {
            pieces.polytope.firstFace(normal);
        }
        return isSheet;
    }

    private double[] hullOf(int found) {
        return pieces.hull(bodies(found), bodyNumbers.get(found), pieces.numbers.get(found));
    }

    private int startOf(int found) {
        return Pieces.start(bodies(found), bodyNumbers.get(found), pieces.numbers.get(found));
    }

    private ColliderSet bodies(int found) {
        return groups.get(groupNumbers.get(found));
    }

    private double offset(ColliderSet bodies, int body, int axis) {
        return at[axis] - bodies.positions[3 * body + axis];
    }

    private boolean reaches(double[] boxes, int index, boolean moving) {
        int other = BoundingVolumeHierarchy.BOX * index;
        if (!moving) {
            return BoundingVolumeHierarchy.meet(box, 0, boxes, other);
        }
        double enter = 0;
        double leave = 1;
        for (int axis = 0; axis < 3; axis++) {
            double low = boxes[other + axis] - box[3 + axis];
            double high = boxes[other + 3 + axis] - box[axis];
            if (motion[axis] != 0) {
                enter = Math.max(enter, (motion[axis] > 0 ? low : high) / motion[axis]);
                leave = Math.min(leave, (motion[axis] > 0 ? high : low) / motion[axis]);
            } else if (low > 0 || high < 0) {
                return false;
            }
        }
        return enter <= leave;
    }
}
