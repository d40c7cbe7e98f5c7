package dev.shoal.levels.formats;

import dev.shoal.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Splits a face into triangles by cutting off <i>ears</i> (Meisters, 1975), so that a concave face keeps its outline. It looks along the axis that is nearest to the face's normal. */
public final class EarClipping {
    /** The most corners of a face. */
    public static final int MAX_CORNERS = 4096;

    private final List<Vec3> left;
    private final int axis;
    private final double sign;

    /** Takes the triangles, whose corners go round as the face's do. */
    @FunctionalInterface
    public interface Triangles {
        void add(Vec3 a, Vec3 b, Vec3 c);
    }

    private EarClipping(List<Vec3> corners) {
        left = new ArrayList<>(corners);
        double[] areas = IntStream.range(0, 3)
                .mapToDouble(along -> {
                    double sum = 0;
                    for (int i = 2; i < corners.size(); i++) {
                        sum += area(corners.getFirst(), corners.get(i - 1), corners.get(i), along);
                    }
                    return sum;
                })
                .toArray();
        int widest = Math.abs(areas[0]) > Math.abs(areas[1]) ? 0 : 1;
        axis = Math.abs(areas[2]) > Math.abs(areas[widest]) ? 2 : widest;
        sign = Math.signum(areas[axis]);
    }

    public static void split(List<Vec3> corners, Triangles into) {
        if (corners.size() > MAX_CORNERS) {
            throw new IllegalArgumentException(
                    "A face has up to " + MAX_CORNERS + " corners, and this has " + corners.size());
        } else if (corners.size() == 3) {
            into.add(corners.get(0), corners.get(1), corners.get(2));
        } else if (corners.size() > 3) {
            new EarClipping(corners).clip(into);
        }
    }

    /** Once a whole round has found no ear, a corner without an area goes. */
    private void clip(Triangles into) {
        for (int at = 1, misses = 0; left.size() > 2; at %= left.size()) {
            Vec3 a = left.get(Math.floorMod(at - 1, left.size()));
            Vec3 b = left.get(at);
            Vec3 c = left.get((at + 1) % left.size());
            double area = sign * area(a, b, c, axis);
            if (left.size() == 3 || (area > 0 && isEmpty(a, b, c)) || (area == 0 && misses >= left.size())) {
                into.add(a, b, c);
                left.remove(at);
                misses = 0;
            } else if (++misses > 2 * left.size()) {
                throw new IllegalArgumentException("The face crosses itself near " + b);
            } else {
                at++;
            }
        }
    }

    private boolean isEmpty(Vec3 a, Vec3 b, Vec3 c) {
        return left.stream()
                .noneMatch(point -> sign * area(a, b, point, axis) >= 0
                        && sign * area(b, c, point, axis) >= 0
                        && sign * area(c, a, point, axis) >= 0
                        && !point.equals(a)
                        && !point.equals(b)
                        && !point.equals(c));
    }

    /** Twice the signed area of a triangle, as it is seen along an axis. */
    private static double area(Vec3 a, Vec3 b, Vec3 c, int axis) {
        return way(a, b, axis + 1) * way(a, c, axis + 2) - way(a, b, axis + 2) * way(a, c, axis + 1);
    }

    private static double way(Vec3 from, Vec3 to, int axis) {
        return (double)
                (axis % 3 == 0
                        ? to.rawX() - from.rawX()
                        : axis % 3 == 1 ? to.rawY() - from.rawY() : to.rawZ() - from.rawZ());
    }
}
