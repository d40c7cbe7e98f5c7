package dev.shoal.stage.window;

import dev.shoal.collision.Shape2;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** Draws shapes with a pen. */
public final class Figures {
    private static final float INSIDE = 0.3f;

    private Figures() {}

    /** A shape's edges, with lines of a width. It is filled faintly, and a circle shows its turn. */
    public static void shape(Pen pen, Shape2 shape, Vec2 at, Fix turn, float width, int rgba) {
        List<Vec2> corners = shape.corners().stream()
                .map(corner -> at.plus(corner.rotate(turn)))
                .toList();
        float radius = shape.radius().toFloat();
        if (corners.size() < 2) {
            Vec2 centre = corners.isEmpty() ? at : corners.getFirst();
            line(pen, centre, centre, 0, radius, Pen.faded(rgba, 2 * INSIDE));
            line(pen, centre, centre.plus(Vec2.ofAngle(turn).times(shape.radius())), 0, width / 2, rgba);
            return;
        }
        if (corners.size() == 4 && isBox(shape.corners())) {
            line(
                    pen,
                    corners.get(0).lerp(corners.get(3), Fix.HALF),
                    corners.get(1).lerp(corners.get(2), Fix.HALF),
                    corners.get(0).distance(corners.get(3)).toFloat() / 2,
                    radius,
                    Pen.faded(rgba, radius > 0 ? 2 * INSIDE : INSIDE));
        } else if (corners.size() == 2) {
            line(pen, corners.get(0), corners.get(1), 0, radius, Pen.faded(rgba, 2 * INSIDE));
        } else {
            fill(pen, corners, 2 * width, Pen.faded(rgba, INSIDE));
        }
        for (int i = 0; radius == 0 && i < corners.size(); i++) {
            line(pen, corners.get(i), corners.get((i + 1) % corners.size()), 0, width / 2, rgba);
        }
    }

    /** A pen has no polygons, so this draws strips of a height. */
    private static void fill(Pen pen, List<Vec2> corners, float height, int rgba) {
        DoubleSummaryStatistics span =
                corners.stream().mapToDouble(corner -> corner.y().toDouble()).summaryStatistics();
        for (double y = span.getMin() + height / 2; y < span.getMax(); y += height) {
            DoubleSummaryStatistics crossings = new DoubleSummaryStatistics();
            for (int i = 0; i < corners.size(); i++) {
                Vec2 from = corners.get(i);
                Vec2 way = corners.get((i + 1) % corners.size()).minus(from);
                double share = (y - from.y().toDouble()) / way.y().toDouble();
                if (share >= 0 && share <= 1) {
                    crossings.accept(from.x().toDouble() + share * way.x().toDouble());
                }
            }
            pen.bar((float) crossings.getMin(), (float) y, (float) crossings.getMax(), (float) y, height / 2, 0, rgba);
        }
    }

    private static boolean isBox(List<Vec2> corners) {
        return corners.get(0).plus(corners.get(2)).equals(corners.get(1).plus(corners.get(3)))
                && corners.get(0).distance(corners.get(2)).equals(corners.get(1).distance(corners.get(3)));
    }

    private static void line(Pen pen, Vec2 from, Vec2 to, float half, float radius, int rgba) {
        pen.bar(from.x().toFloat(), from.y().toFloat(), to.x().toFloat(), to.y().toFloat(), half, radius, rgba);
    }
}
