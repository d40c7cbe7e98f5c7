package dev.shoal.physics2d.geometry;

/** Finds where a hull's surface is nearest to a point. It keeps its last result, and so serves one thread. */
public final class Nearest {
    /** Negative inside the hull. */
    public double distance;

    /** Of length one, out of the hull. */
    public double normalX;

    public double normalY;

    /** The face that is nearest, or -1 for a corner. */
    public int face;

    public void measure(Hull hull, double x, double y) {
        int highest = 0;
        double height = Double.NEGATIVE_INFINITY;
        for (int each = 0; each < hull.count; each++) {
            double above = hull.height(each, x, y);
            highest = above > height ? each : highest;
            height = above > height ? above : height;
        }
        double along = hull.along(highest, x, y);
        boolean isInside = hull.count > 2 && height <= 0;
        face = hull.count == 1 ? -1 : highest;
        normalX = hull.normalX(highest);
        normalY = hull.normalY(highest);
        if (hull.count == 1 || (!isInside && (along < 0 || along > hull.length(highest)))) {
            int corner = along < 0 ? highest : hull.next(highest);
            double awayX = x - hull.x(corner);
            double awayY = y - hull.y(corner);
            height = Math.sqrt(awayX * awayX + awayY * awayY);
            if (height > 0) {
                face = -1;
                normalX = awayX / height;
                normalY = awayY / height;
            }
        }
        distance = height - hull.radius;
    }
}
