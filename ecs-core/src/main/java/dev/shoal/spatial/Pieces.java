package dev.shoal.spatial;

import static java.util.Objects.requireNonNull;

import dev.shoal.extension.Geometry;
import dev.shoal.geometry.Frames;
import dev.shoal.geometry.Polytope;
import dev.shoal.raw.IntList;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Finds the pieces of bodies, and gives their hulls. A body without a geometry has the one piece {@link #WHOLE}. An instance serves one thread. */
final class Pieces {
    static final int WHOLE = -1;
    private static final double[] STILL = new double[3];

    final Polytope polytope = new Polytope();

    /** What {@link #find} has found since it was last cleared. */
    final IntList numbers = new IntList();

    private final IntConsumer add = numbers::add;
    private final double[] relative = new double[BoundingVolumeHierarchy.BOX];
    private final double[] ownBox = new double[BoundingVolumeHierarchy.BOX];
    private final double[] ownMotion = new double[3];

    /** Whose piece the polytope is. */
    private @Nullable ColliderSet heldSet;

    private int heldBody;
    private int heldPiece;

    void clear() {
        numbers.clear();
        heldSet = null;
    }

    /** Adds the pieces of a body that a box may meet. The motion is null if it has none. */
    void find(ColliderSet set, int body, double[] boxes, int atBox, double @Nullable [] motion) {
        Geometry geometry = set.geometries[body];
        if (geometry == null) {
            numbers.add(WHOLE);
            return;
        }
        for (int i = 0; i < relative.length; i++) {
            relative[i] = boxes[atBox + i] - set.positions[3 * body + i % 3];
        }
        Frames.boxFromWorld(set.hulls, set.hullStarts[body], relative, ownBox);
        Frames.fromWorld(set.hulls, set.hullStarts[body], motion == null ? STILL : motion, ownMotion);
        geometry.find(ownBox, ownMotion, add);
    }

    /** The array that has a piece's hull at {@link #start}, until the next call. */
    double[] hull(ColliderSet set, int body, int piece) {
        if (piece == WHOLE) {
            return set.hulls;
        } else if (!set.equals(heldSet) || body != heldBody || piece != heldPiece) {
            polytope.begin(set.hulls, set.hullStarts[body]);
            requireNonNull(set.geometries[body]).describe(piece, polytope);
            heldSet = set;
            heldBody = body;
            heldPiece = piece;
        }
        return polytope.hull;
    }

    static int start(ColliderSet set, int body, int piece) {
        return piece == WHOLE ? set.hullStarts[body] : 0;
    }
}
