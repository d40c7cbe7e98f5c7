package dev.shoal.physics2d.geometry;

import dev.shoal.collision.Shape2;
import dev.shoal.math.Vec2;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Splits a simple polygon into convex ones, in exact arithmetic. Ear clipping makes triangles, and then each diagonal that no
 * corner needs is taken out again (Hertel and Mehlhorn, 1983).
 */
public final class Decomposition {
    /** The most corners of an outline. */
    public static final int MAX_CORNERS = 2048;

    private Decomposition() {}

    /** The outline may run either way, and repeat its first corner. Throws {@link IllegalArgumentException} if it crosses or touches itself, or has no area. */
    public static List<Shape2> of(List<Vec2> outline) {
        if (outline.size() > MAX_CORNERS) {
            throw new IllegalArgumentException(
                    "An outline has up to " + MAX_CORNERS + " corners, not " + outline.size());
        }
        // This bounds the coordinates, so that no product overflows.
        outline.forEach(corner -> Shape2.segment(corner, corner));
        List<Vec2> ring = withoutStraightCorners(outline);
        if (ring.size() < 3) {
            throw new IllegalArgumentException("An outline needs three corners that are not on one line");
        }
        requireSimple(ring);
        int lowest = ring.indexOf(
                Collections.min(ring, Comparator.comparingLong(Vec2::rawX).thenComparingLong(Vec2::rawY)));
        return merge(clipEars(new ArrayList<>(turnAt(ring, lowest) > 0 ? ring : ring.reversed()))).stream()
                .map(Shape2::polygon)
                .toList();
    }

    private static List<Vec2> withoutStraightCorners(List<Vec2> outline) {
        List<Vec2> ring = new ArrayList<>(outline);
        for (int corner = 0, unchanged = 0; ring.size() > 2 && unchanged < ring.size(); corner %= ring.size()) {
            if (turnAt(ring, corner) == 0) {
                ring.remove(corner);
                unchanged = 0;
            } else {
                corner++;
                unchanged++;
            }
        }
        return ring;
    }

    private static void requireSimple(List<Vec2> ring) {
        for (int i = 0; i < ring.size(); i++) {
            for (int j = i + 2; j < ring.size() - (i == 0 ? 1 : 0); j++) {
                if (meet(ring.get(i), at(ring, i + 1), ring.get(j), at(ring, j + 1))) {
                    throw new IllegalArgumentException("An outline must not cross or touch itself, and its edges from "
                            + ring.get(i) + " and " + ring.get(j) + " do");
                }
            }
        }
    }

    private static boolean meet(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
        return Math.max(a.rawX(), b.rawX()) >= Math.min(c.rawX(), d.rawX())
                && Math.max(c.rawX(), d.rawX()) >= Math.min(a.rawX(), b.rawX())
                && Math.max(a.rawY(), b.rawY()) >= Math.min(c.rawY(), d.rawY())
                && Math.max(c.rawY(), d.rawY()) >= Math.min(a.rawY(), b.rawY())
                && side(a, b, c) * side(a, b, d) <= 0
                && side(c, d, a) * side(c, d, b) <= 0;
    }

    private static List<List<Vec2>> clipEars(List<Vec2> ring) {
        List<List<Vec2>> triangles = new ArrayList<>();
        for (int corner = 0, tried = 0; ring.size() > 2 && tried < ring.size(); corner = (corner + 1) % ring.size()) {
            tried++;
            if (isEar(ring, corner)) {
                triangles.add(List.of(at(ring, corner - 1), ring.get(corner), at(ring, corner + 1)));
                ring.remove(corner);
                tried = 0;
            }
        }
        return triangles;
    }

    private static boolean isEar(List<Vec2> ring, int corner) {
        Vec2 before = at(ring, corner - 1);
        Vec2 tip = ring.get(corner);
        Vec2 after = at(ring, corner + 1);
        boolean isEar = side(before, tip, after) > 0;
        for (int i = corner + 2; isEar && i < corner + ring.size() - 1; i++) {
            Vec2 other = at(ring, i);
            isEar = side(before, tip, other) < 0 || side(tip, after, other) < 0 || side(after, before, other) < 0;
        }
        return isEar;
    }

    /** Joins each triangle with the earlier pieces across its first two edges, wherever the result is convex. */
    private static List<List<Vec2>> merge(List<List<Vec2>> triangles) {
        List<List<Vec2>> pieces = new ArrayList<>();
        for (List<Vec2> triangle : triangles) {
            List<Vec2> piece = triangle;
            for (int i = pieces.size() - 1; i >= 0; i--) {
                List<Vec2> union = union(piece, pieces.get(i));
                if (!union.isEmpty()) {
                    piece = union;
                    pieces.remove(i);
                }
            }
            pieces.add(piece);
        }
        return pieces;
    }

    /** Empty unless two pieces share an edge, and together are convex and have few enough corners. */
    private static List<Vec2> union(List<Vec2> first, List<Vec2> second) {
        for (int i = 0; i < first.size() && first.size() + second.size() - 2 <= Shape2.MAX_CORNERS; i++) {
            int j = second.indexOf(first.get(i));
            if (j >= 0 && at(second, j - 1).equals(at(first, i + 1))) {
                List<Vec2> union = new ArrayList<>();
                for (int k = 1; k < first.size(); k++) {
                    union.add(at(first, i + k));
                }
                for (int k = 0; k < second.size() - 1; k++) {
                    union.add(at(second, j + k));
                }
                return turnAt(union, 0) >= 0 && turnAt(union, first.size() - 1) >= 0 ? union : List.of();
            }
        }
        return List.of();
    }

    private static int turnAt(List<Vec2> ring, int corner) {
        return side(at(ring, corner - 1), ring.get(corner), at(ring, corner + 1));
    }

    private static Vec2 at(List<Vec2> ring, int corner) {
        return ring.get(Math.floorMod(corner, ring.size()));
    }

    /** Positive if the point lies to the left of the line. */
    private static int side(Vec2 from, Vec2 to, Vec2 point) {
        return Long.compare(
                (to.rawX() - from.rawX()) * (point.rawY() - from.rawY()),
                (to.rawY() - from.rawY()) * (point.rawX() - from.rawX()));
    }
}
