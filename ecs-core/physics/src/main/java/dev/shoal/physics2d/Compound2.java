package dev.shoal.physics2d;

import dev.shoal.collision.Shape2;
import dev.shoal.math.Vec2;
import dev.shoal.physics.Piece;
import dev.shoal.physics2d.geometry.Decomposition;
import dev.shoal.schema.Component;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives a {@link Body2} or a {@link StaticBody2} several shapes, or a concave one. The next step splits it into convex pieces. The first replaces
 * the body's own shape, and each other becomes an entity with a {@link Piece} and the body's collider. It is split
 * again when it changes, when the body's collider does, and when a static body's pose, material or mask does.
 *
 * @param shapes convex ones
 * @param outline the corners of a filled polygon that does not cross itself, in either direction; up to 2,048
 * @param chain points that lines of no width join in their order. Repeat the first to close a loop.
 * @param stamp a hash of what the pieces were given of their body, which the step writes
 */
@Component
public record Compound2(List<Shape2> shapes, List<Vec2> outline, List<Vec2> chain, int stamp) {
    /** Of convex shapes alone. */
    public static Compound2 of(Shape2... shapes) {
        return new Compound2(List.of(shapes), List.of(), List.of(), 0);
    }

    /** Of an outline alone. */
    public static Compound2 ofOutline(List<Vec2> corners) {
        return new Compound2(List.of(), corners, List.of(), 0);
    }

    /** Of a chain alone. */
    public static Compound2 ofChain(List<Vec2> points) {
        return new Compound2(List.of(), List.of(), points, 0);
    }

    /** The convex shapes that it is split into. Throws {@link IllegalArgumentException} if the outline crosses itself or has no area. */
    public List<Shape2> pieces() {
        List<Shape2> pieces = new ArrayList<>(shapes);
        if (!outline.isEmpty()) {
            pieces.addAll(Decomposition.of(outline));
        }
        for (int i = 1; i < chain.size(); i++) {
            if (!chain.get(i - 1).equals(chain.get(i))) {
                pieces.add(Shape2.segment(chain.get(i - 1), chain.get(i)));
            }
        }
        return pieces;
    }
}
