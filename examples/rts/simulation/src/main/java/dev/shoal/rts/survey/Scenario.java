package dev.shoal.rts.survey;

import dev.shoal.math.Vec2i;
import java.util.List;

/** A way to find, and the length of the best, to six digits. */
public record Scenario(int line, Vec2i start, Vec2i goal, double length) {
    private static final double TOLERANCE = 1e-5;

    public boolean isOptimal(double found) {
        return Math.abs(found - length) <= TOLERANCE * length;
    }

    /** The length of a route by the map's own rules, step by step; or NaN if it breaks one, or leads elsewhere. */
    public double measure(List<Vec2i> turns, Survey.Plan plan) {
        double total = 0;
        Vec2i at = start;
        for (Vec2i turn : turns) {
            Vec2i way = turn.minus(at);
            Vec2i step = Vec2i.of(Integer.signum(way.x()), Integer.signum(way.y()));
            if (way.x() != 0 && way.y() != 0 && Math.abs(way.x()) != Math.abs(way.y())) {
                return Double.NaN;
            }
            for (; !at.equals(turn); at = at.plus(step)) {
                if (!plan.isOpen(at.x() + step.x(), at.y() + step.y())
                        || !plan.isOpen(at.x() + step.x(), at.y())
                        || !plan.isOpen(at.x(), at.y() + step.y())) {
                    return Double.NaN;
                }
                total += Math.hypot(step.x(), step.y());
            }
        }
        return at.equals(goal) && plan.isOpen(start.x(), start.y()) ? total : Double.NaN;
    }
}
