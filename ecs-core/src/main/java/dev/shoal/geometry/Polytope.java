package dev.shoal.geometry;

import dev.shoal.extension.Geometry;
import java.util.Arrays;

/**
 * Writes a piece of a {@link Geometry} as a {@linkplain Hulls hull} that fills an array of its own. After the radius it has minus the number of
 * its corners, which tells it from a box, the numbers of its faces and edges, and then three coordinates for each of those.
 */
public final class Polytope implements Geometry.Sink {
    static final int MINUS_CORNER_COUNT = 1;
    static final int FACE_COUNT = 2;
    static final int EDGE_COUNT = 3;
    static final int CORNERS = 4;
    static final int FACES = CORNERS + 3 * Geometry.MAX_CORNERS;
    static final int EDGES = FACES + 3 * NarrowPhase.MAX_FACES;

    public final double[] hull = new double[EDGES + 9 * Geometry.MAX_CORNERS];

    private double[] frame = hull;
    private int atFrame;

    static boolean isAt(double[] hull, int at) {
        return hull[at + MINUS_CORNER_COUNT] < 0;
    }

    /** Empties it. What follows is turned by the axes of a solid hull, whose radius it takes. */
    public void begin(double[] solid, int at) {
        frame = solid;
        atFrame = at;
        hull[Hulls.RADIUS] = solid[at + Hulls.RADIUS];
        Arrays.fill(hull, MINUS_CORNER_COUNT, CORNERS, 0);
    }

    /** Makes it the box of a solid hull. A side of no length gives no edge, and no further corners. */
    void setBox(double[] box, int at) {
        begin(box, at);
        double x = box[at + Hulls.HALF];
        double y = box[at + Hulls.HALF + 1];
        double z = box[at + Hulls.HALF + 2];
        int flat = (x > 0 ? 0 : 1) | (y > 0 ? 0 : 2) | (z > 0 ? 0 : 4);
        for (int signs = 0; signs < 8; signs++) {
            if ((signs & flat) == 0) {
                corner((signs & 1) == 0 ? x : -x, (signs & 2) == 0 ? y : -y, (signs & 4) == 0 ? z : -z);
            }
        }
        for (int axis = 0; axis < 3; axis++) {
            int u = at + Hulls.AXES + 3 * axis;
            if ((flat & 1 << axis) == 0) {
                System.arraycopy(box, u, hull, EDGES + 3 * (int) hull[EDGE_COUNT]++, 3);
            }
            if (Integer.bitCount(flat) < 2) {
                System.arraycopy(box, u, hull, FACES + 3 * (int) hull[FACE_COUNT]++, 3);
            }
        }
    }

    /** Whether it is a polygon, whose first face then is one of its sides. */
    public boolean isFlat() {
        return hull[FACES] == -hull[FACES + 3]
                && hull[FACES + 1] == -hull[FACES + 4]
                && hull[FACES + 2] == -hull[FACES + 5]
                && hull[FACE_COUNT] == 2 - hull[MINUS_CORNER_COUNT]
                && hull[EDGE_COUNT] == -hull[MINUS_CORNER_COUNT];
    }

    public void firstFace(double[] into) {
        System.arraycopy(hull, FACES, into, 0, 3);
    }

    @Override
    public void corner(double x, double y, double z) {
        put(CORNERS - 3 * (int) hull[MINUS_CORNER_COUNT]--, FACES, x, y, z);
    }

    @Override
    public void face(double x, double y, double z) {
        double scale = 1 / Math.sqrt(x * x + y * y + z * z);
        put(FACES + 3 * (int) hull[FACE_COUNT]++, EDGES, scale * x, scale * y, scale * z);
    }

    @Override
    public void edge(double x, double y, double z) {
        put(EDGES + 3 * (int) hull[EDGE_COUNT]++, hull.length, x, y, z);
    }

    private void put(int at, int end, double x, double y, double z) {
        if (at >= end) {
            throw new IllegalArgumentException(
                    "A piece of a geometry has more corners, faces or edges than Geometry.MAX_CORNERS allows");
        }
        Frames.toWorld(frame, atFrame, x, y, z, hull, at);
    }

    /** Where the corner of a polytope lies that is furthest in a direction. */
    static int furthest(double[] hull, double x, double y, double z) {
        int best = CORNERS;
        double most = Double.NEGATIVE_INFINITY;
        for (int at = CORNERS, end = CORNERS - 3 * (int) hull[MINUS_CORNER_COUNT]; at < end; at += 3) {
            double along = x * hull[at] + y * hull[at + 1] + z * hull[at + 2];
            if (along > most) {
                most = along;
                best = at;
            }
        }
        return best;
    }

    /** How far its corners reach in a direction. */
    static double reach(double[] hull, double x, double y, double z) {
        int at = furthest(hull, x, y, z);
        return x * hull[at] + y * hull[at + 1] + z * hull[at + 2];
    }
}
