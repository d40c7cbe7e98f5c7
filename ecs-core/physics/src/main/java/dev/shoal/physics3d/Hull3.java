package dev.shoal.physics3d;

import dev.shoal.collision.Shape;
import dev.shoal.extension.Geometry;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import dev.shoal.physics3d.geometry.Convex;
import dev.shoal.physics3d.math.Vector;
import dev.shoal.physics3d.model.Forms;
import dev.shoal.schema.Component;
import dev.shoal.schema.Length;
import dev.shoal.schema.Narrow;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Gives a {@link Body3}, a {@link StaticBody3} or a {@link Part3} the form of a convex hull. The radius of the entity's own shape rounds it.
 *
 * @param count how many of the corners are in use
 */
@Component
@SuppressWarnings("ArrayRecordComponent") // A fixed array is what lies in a component's columns.
public record Hull3(int count, @Length(MAX_CORNERS) @Narrow Vec3[] corners) {
    /** The most corners of a hull. */
    public static final int MAX_CORNERS = Geometry.MAX_CORNERS;

    /** The most points that {@link #of} takes. */
    public static final int MAX_POINTS = 1 << 17;

    /**
     * The hull around some points, which may be repeated, inside it, or all in one plane. If it would have more than {@link #MAX_CORNERS}, those that matter
     * least are left out. Throws {@link IllegalArgumentException} if the points lie on one line, or one is further out than {@link Shape#MAX_SIZE}.
     */
    public static Hull3 of(List<Vec3> points) {
        if (points.size() < 3 || points.size() > MAX_POINTS) {
            throw new IllegalArgumentException(
                    "A hull takes from 3 to " + MAX_POINTS + " points, not " + points.size());
        }
        Convex hull = Forms.hull(points);
        return padded(IntStream.range(0, hull.count())
                .mapToObj(corner -> hull.corner(corner, new Vector()).toVec3())
                .toList());
    }

    /** A prism along Y with from 3 to 16 sides, as for a barrel. Its corners are a radius from its axis. */
    public static Hull3 cylinder(Fix halfHeight, Fix radius, int sides) {
        if (sides < 3 || 2 * sides > MAX_CORNERS) {
            throw new IllegalArgumentException("A cylinder has from 3 to " + MAX_CORNERS / 2 + " sides, not " + sides);
        }
        return of(IntStream.range(0, 2 * sides)
                .mapToObj(corner -> {
                    Vec2 around = Vec2.of(radius, Fix.ZERO)
                            .rotate(Fix.PI.times(corner & ~1).dividedBy(sides));
                    return Vec3.of(around.x(), corner % 2 == 0 ? halfHeight : halfHeight.negate(), around.y());
                })
                .toList());
    }

    /** The corners that are in use. */
    public List<Vec3> points() {
        return Stream.of(corners).limit(count).toList();
    }

    /** For drawing: each face's corners, counter-clockwise as it is seen from outside. */
    public List<List<Vec3>> faces() {
        return count == 0 ? List.of() : Forms.hull(points()).faces();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Hull3 hull && points().equals(hull.points());
    }

    @Override
    public int hashCode() {
        return points().hashCode();
    }

    @Override
    public String toString() {
        return "Hull3" + points();
    }

    /** With no corners, it gives its entity no form at all. */
    static Hull3 padded(List<Vec3> used) {
        return new Hull3(
                used.size(),
                IntStream.range(0, MAX_CORNERS)
                        .mapToObj(i -> i < used.size() ? used.get(i) : Vec3.ZERO)
                        .toArray(Vec3[]::new));
    }
}
