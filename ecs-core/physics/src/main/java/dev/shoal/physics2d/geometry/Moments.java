package dev.shoal.physics2d.geometry;

/** The area of a hull, and its first and second moments about the origin. They are exact for rounded hulls too. */
public final class Moments {
    public double area;
    public double firstX;
    public double firstY;
    public double second;

    /** Sums a triangle from the origin to each face, a strip along each face, and a sector at each corner. */
    public void measure(Hull hull) {
        area = 0;
        firstX = 0;
        firstY = 0;
        second = 0;
        double radius = hull.radius;
        for (int face = 0; face < hull.count; face++) {
            int next = hull.next(face);
            double x1 = hull.x(face);
            double y1 = hull.y(face);
            double x2 = hull.x(next);
            double y2 = hull.y(next);
            if (hull.count > 2) {
                double triangle = (x1 * y2 - y1 * x2) / 2;
                area += triangle;
                firstX += triangle * (x1 + x2) / 3;
                firstY += triangle * (y1 + y2) / 3;
                second += triangle * (x1 * x1 + x1 * x2 + x2 * x2 + y1 * y1 + y1 * y2 + y2 * y2) / 6;
            }
            if (radius > 0) {
                double length = hull.length(face);
                double strip = length * radius;
                add(
                        (x1 + x2 + hull.normalX(face) * radius) / 2,
                        (y1 + y2 + hull.normalY(face) * radius) / 2,
                        strip,
                        0,
                        0,
                        strip * (length * length + radius * radius) / 12);
                addSector(hull, face, next);
            }
        }
    }

    private void addSector(Hull hull, int before, int corner) {
        double fromX = hull.normalX(before);
        double fromY = hull.normalY(before);
        double toX = hull.normalX(corner);
        double toY = hull.normalY(corner);
        double angle = hull.count < 3
                ? 2 * Math.PI / hull.count
                : StrictMath.atan2(Math.abs(fromX * toY - fromY * toX), fromX * toX + fromY * toY);
        double square = hull.radius * hull.radius;
        double lever = square * hull.radius / 3;
        add(
                hull.x(corner),
                hull.y(corner),
                angle * square / 2,
                lever * (toY - fromY),
                lever * (fromX - toX),
                angle * square * square / 4);
    }

    /** Adds a region whose moments are given about a point, by the parallel axis theorem. */
    private void add(double x, double y, double itsArea, double itsFirstX, double itsFirstY, double itsSecond) {
        area += itsArea;
        firstX += itsFirstX + x * itsArea;
        firstY += itsFirstY + y * itsArea;
        second += itsSecond + 2 * (x * itsFirstX + y * itsFirstY) + (x * x + y * y) * itsArea;
    }
}
