package dev.shoal.stage.solid;

import dev.shoal.collision.Shape3;
import dev.shoal.math.Quat;
import dev.shoal.math.Vec3;
import java.util.List;

/** Takes lit triangles. A colour is red, green and blue, a byte each. */
@FunctionalInterface
public interface Facets {
    /** The pattern on a surface. */
    enum Finish {
        PLAIN,
        STONE,
        WOOD,
        GLOWING
    }

    void triangle(Vec3 a, Vec3 b, Vec3 c, int rgb, Finish finish);

    /** A convex face whose corners are relative to a pose. */
    default void face(List<Vec3> corners, Vec3 at, Quat turn, int rgb, Finish finish) {
        List<Vec3> placed =
                corners.stream().map(corner -> at.plus(turn.rotate(corner))).toList();
        for (int i = 2; i < placed.size(); i++) {
            triangle(placed.getFirst(), placed.get(i - 1), placed.get(i), rgb, finish);
        }
    }

    /** A ball or a capsule has every other gore in the second colour, so that its spin shows. A box is drawn without round edges. */
    default void shape(Shape3 shape, Vec3 at, Quat turn, int rgb, int secondRgb) {
        List<List<Vec3>> faces = Models.of(shape);
        Quat whole = turn.times(shape.turn());
        for (int i = 0; i < faces.size(); i++) {
            face(faces.get(i), at, whole, faces.size() > Models.SIDES && i % 4 < 2 ? secondRgb : rgb, Finish.PLAIN);
        }
    }
}
