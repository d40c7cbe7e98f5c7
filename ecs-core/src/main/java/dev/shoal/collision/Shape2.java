package dev.shoal.collision;

import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/**
 * A shape in the plane: all that lies within a radius of up to eight corners. Make one with a static method, each of which
 * throws {@link IllegalArgumentException} past {@link #MAX_SIZE}. A zero field holds {@link #POINT}.
 *
 * @param count the corners in use, each of which packs its raw x above its raw y; zero for a circle
 */
public record Shape2(long count, long rawRadius, long c0, long c1, long c2, long c3, long c4, long c5, long c6, long c7)
        implements Shape<Vec2> {
    /** The most corners of a polygon. */
    public static final int MAX_CORNERS = 8;
    /** The shape of no size. */
    public static final Shape2 POINT = circle(Fix.ZERO);

    /** From raw words, as a world stores them. Games use the static methods. */
    public Shape2 {
        if (count < 0 || count > MAX_CORNERS) {
            throw new IllegalArgumentException("A shape has up to " + MAX_CORNERS + " corners, not " + count);
        }
        Sizes.require("radius", rawRadius);
    }

    /** Around its centre. */
    public static Shape2 circle(Fix radius) {
        return new Shape2(0, radius.raw(), 0, 0, 0, 0, 0, 0, 0, 0);
    }

    /** All that lies within a radius of a line. */
    public static Shape2 capsule(Vec2 from, Vec2 to, Fix radius) {
        return from.equals(to)
                ? around(List.of(from), radius)
                : new Shape2(2, radius.raw(), pack(from), pack(to), 0, 0, 0, 0, 0, 0);
    }

    /** A line of no width, such as a thin wall. */
    public static Shape2 segment(Vec2 from, Vec2 to) {
        return capsule(from, to, Fix.ZERO);
    }

    /** Around its centre, and along the axes until it is {@link #turned}. */
    public static Shape2 box(Vec2 halfSize) {
        long x = Sizes.require("half size", halfSize.rawX());
        long y = Sizes.require("half size", halfSize.rawY());
        return x == 0 || y == 0
                ? segment(halfSize.negate(), halfSize)
                : new Shape2(4, 0, pack(-x, -y), pack(x, -y), pack(x, y), pack(-x, y), 0, 0, 0, 0);
    }

    /** Takes from one to eight corners in any order. Throws if one lies inside the others: split a concave shape. */
    public static Shape2 polygon(List<Vec2> corners) {
        if (corners.isEmpty() || corners.size() > MAX_CORNERS) {
            throw new IllegalArgumentException(
                    "A polygon has from 1 to " + MAX_CORNERS + " corners, not " + corners.size());
        }
        corners.forEach(Shape2::pack);
        Outlines.requireConvex(corners);
        return around(Outlines.of(corners), Fix.ZERO);
    }

    /** The same corners, with another radius. */
    public Shape2 withRadius(Fix radius) {
        return new Shape2(count, radius.raw(), c0, c1, c2, c3, c4, c5, c6, c7);
    }

    /** Turned around its origin, from +X towards +Y. A collider that turns needs only a field {@code Fix turn}. */
    public Shape2 turned(Fix angle) {
        List<Vec2> turned =
                corners().stream().map(corner -> corner.rotate(angle)).toList();
        turned.forEach(Shape2::pack);
        return count == 0 ? this : around(Outlines.of(turned), radius());
    }

    @Override
    public Fix radius() {
        return new Fix(rawRadius);
    }

    /** In their order from +X towards +Y. A circle has none. */
    public List<Vec2> corners() {
        return LongStream.of(c0, c1, c2, c3, c4, c5, c6, c7)
                .limit(count)
                .mapToObj(packed -> new Vec2(packed >> Integer.SIZE, (int) packed))
                .toList();
    }

    @Override
    public String toString() {
        return "Shape2[corners=" + corners() + ", radius=" + radius() + "]";
    }

    private static Shape2 around(List<Vec2> outline, Fix radius) {
        long[] c = Arrays.copyOf(outline.stream().mapToLong(Shape2::pack).toArray(), MAX_CORNERS);
        return new Shape2(
                outline.equals(List.of(Vec2.ZERO)) ? 0 : outline.size(),
                radius.raw(),
                c[0],
                c[1],
                c[2],
                c[3],
                c[4],
                c[5],
                c[6],
                c[7]);
    }

    private static long pack(Vec2 corner) {
        Sizes.require("distance from its origin on an axis", Math.abs(corner.rawX()));
        Sizes.require("distance from its origin on an axis", Math.abs(corner.rawY()));
        return pack(corner.rawX(), corner.rawY());
    }

    private static long pack(long x, long y) {
        return x << Integer.SIZE | (y & 0xFFFF_FFFFL);
    }
}
