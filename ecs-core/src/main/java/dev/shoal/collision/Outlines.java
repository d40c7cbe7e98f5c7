package dev.shoal.collision;

import dev.shoal.math.Vec2;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Convex hulls of a few points, exactly. The points are within a shape's size, so no product overflows. */
final class Outlines {
    private Outlines() {}

    /** From the least point, turning left, and without the points that lie on an edge. */
    static List<Vec2> of(List<Vec2> points) {
        List<Vec2> sorted = points.stream()
                .distinct()
                .sorted(Comparator.comparingLong(Vec2::rawX).thenComparingLong(Vec2::rawY))
                .toList();
        return sorted.size() < 2
                ? sorted
                : Stream.concat(half(sorted).stream(), half(sorted.reversed()).stream())
                        .toList();
    }

    static void requireConvex(List<Vec2> points) {
        List<Vec2> outline = of(points);
        for (Vec2 point : points) {
            if (IntStream.range(0, outline.size())
                    .allMatch(i -> side(outline.get(i), outline.get((i + 1) % outline.size()), point) > 0)) {
                throw new IllegalArgumentException(
                        "A polygon must be convex, and its corner " + point + " lies inside it");
            }
        }
    }

    /** Without its last point, with which the other half begins. */
    private static List<Vec2> half(List<Vec2> sorted) {
        List<Vec2> chain = new ArrayList<>();
        for (Vec2 point : sorted) {
            while (chain.size() > 1 && side(chain.get(chain.size() - 2), chain.getLast(), point) <= 0) {
                chain.removeLast();
            }
            chain.add(point);
        }
        return chain.subList(0, chain.size() - 1);
    }

    /** Positive if the point lies to the left of the line. */
    private static int side(Vec2 from, Vec2 to, Vec2 point) {
        return Long.compare(
                (to.rawX() - from.rawX()) * (point.rawY() - from.rawY()),
                (to.rawY() - from.rawY()) * (point.rawX() - from.rawX()));
    }
}
