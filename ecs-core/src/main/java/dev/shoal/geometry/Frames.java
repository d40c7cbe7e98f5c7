package dev.shoal.geometry;

/** Converts between the world's axes and those of a solid {@linkplain Hulls hull}. A box is its lowest and then its highest coordinates. */
public final class Frames {
    private Frames() {}

    public static void toWorld(double[] hull, int at, double x, double y, double z, double[] into, int atInto) {
        for (int axis = 0, u = at + Hulls.AXES; axis < 3; axis++) {
            into[atInto + axis] = x * hull[u + axis] + y * hull[u + 3 + axis] + z * hull[u + 6 + axis];
        }
    }

    public static void fromWorld(double[] hull, int at, double[] vector, double[] into) {
        for (int axis = 0, u = at + Hulls.AXES; axis < 3; axis++, u += 3) {
            into[axis] = vector[0] * hull[u] + vector[1] * hull[u + 1] + vector[2] * hull[u + 2];
        }
    }

    /** Writes a box around a turned one, wider by the hull's radius. */
    public static void boxToWorld(double[] hull, int at, double[] box, double[] into, int atInto) {
        turnBox(hull, at, 1, 3, box, into, atInto);
    }

    /** The other way, and also wider by the radius. */
    public static void boxFromWorld(double[] hull, int at, double[] box, double[] into) {
        turnBox(hull, at, 3, 1, box, into, 0);
    }

    private static void turnBox(
            double[] hull, int at, int rowStride, int columnStride, double[] box, double[] into, int atInto) {
        for (int row = 0; row < 3; row++) {
            double low = -hull[at + Hulls.RADIUS] - Hulls.STEP;
            double high = -low;
            for (int column = 0; column < 3; column++) {
                double factor = hull[at + Hulls.AXES + rowStride * row + columnStride * column];
                low += factor * box[factor > 0 ? column : 3 + column];
                high += factor * box[factor > 0 ? 3 + column : column];
            }
            into[atInto + row] = low;
            into[atInto + 3 + row] = high;
        }
    }
}
