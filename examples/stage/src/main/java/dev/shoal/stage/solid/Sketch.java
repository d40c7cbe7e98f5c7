package dev.shoal.stage.solid;

import dev.shoal.math.Vec3;
import dev.shoal.stage.online.Finish;
import dev.shoal.stage.window.Pen;
import java.util.List;

/** Draws facets where there is no window: as outlines, seen from above and in front. */
public record Sketch(Pen pen, float pixel) implements Facets {
    @Override
    public void triangle(Vec3 a, Vec3 b, Vec3 c, int rgb, Finish finish) {
        List<Vec3> corners = List.of(a, b, c, a);
        for (int i = 0; i < 3; i++) {
            pen.line(
                    corners.get(i).x().toFloat(),
                    height(corners.get(i)),
                    corners.get(i + 1).x().toFloat(),
                    height(corners.get(i + 1)),
                    pixel / 2,
                    rgb << Byte.SIZE | 0xC0);
        }
    }

    private static float height(Vec3 point) {
        return 0.8f * point.y().toFloat() - 0.6f * point.z().toFloat();
    }
}
