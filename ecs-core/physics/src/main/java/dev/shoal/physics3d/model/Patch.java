package dev.shoal.physics3d.model;

import dev.shoal.physics.broadphase.Box;
import dev.shoal.physics.scene.Tolerances;
import dev.shoal.physics.scene.Words;
import dev.shoal.physics3d.geometry.Manifold;
import dev.shoal.physics3d.math.Vector;

/** The points of a contact whose normals are alike, and what they bear. Its points are relative to the first body's origin. */
public final class Patch extends Manifold {
    /** The words of its part of a record: one for each point, three for the friction, and one for the normal and the counts. */
    static final int WORDS = MAX_POINTS + 4;

    /** Each coordinate of a <i>place</i> or a packed normal has ten bits. */
    private static final int BITS = 10;

    private static final int HALF = (1 << (BITS - 1)) - 1;
    private static final int MASK = (1 << BITS) - 1;

    /** Places this far apart are the same point a step later. */
    private static final int NEAR = 8;

    /** Along each point's normal. */
    public final float[] forces = new float[MAX_POINTS];

    /** Of friction, on the second body: along the surface, and against twisting and rolling. */
    public final Vector friction = new Vector();

    public final Vector torque = new Vector();

    /** The triangle of the deepest point, or -1. */
    public int triangle;

    /** Where each point lies in the box of the smaller shape. */
    private final int[] places = new int[MAX_POINTS];

    /** Writes the middle of its points. One counts for less the wider its gap is, since it may bear nothing. It overwrites {@code spare}. */
    public Vector middle(Vector into, Vector spare) {
        double least = Math.max(0, leastSeparation());
        double sum = 0;
        into.clear();
        for (int i = 0; i < count; i++) {
            double weight = Math.min(1, Math.max(1e-3, 1 - (separation(i) - least) / Tolerances.SLOP));
            into.add(point(i, spare), weight);
            sum += weight;
        }
        return into.scale(1 / sum);
    }

    /** Notes its points' places in a box, and takes away all that it bore. */
    void begin(Box box, Vector origin, Vector spare) {
        for (int point = 0; point < count; point++) {
            places[point] = placeOf(point(point, spare).add(origin), box);
            forces[point] = 0;
        }
        friction.clear();
        torque.clear();
    }

    /** It overwrites the point. */
    static int placeOf(Vector point, Box box) {
        return pack(point.set(
                        2 * point.x - box.lowX - box.highX,
                        2 * point.y - box.lowY - box.highY,
                        2 * point.z - box.lowZ - box.highZ)
                .scale(1 / Math.max(box.highX - box.lowX, Math.max(box.highY - box.lowY, box.highZ - box.lowZ))));
    }

    /** What a record's points bore at about a place. */
    static float forceNear(int place, long[] records, int at) {
        float force = 0;
        for (int old = at; old < at + MAX_POINTS; old++) {
            force += squareDistance(place, (int) records[old]) <= NEAR * NEAR ? Words.high(records[old]) : 0;
        }
        return force;
    }

    void save(long[] records, int at, boolean isLast) {
        for (int point = 0; point < MAX_POINTS; point++) {
            records[at + point] = point < count ? Words.pack(forces[point], 0) | places[point] : 0;
        }
        records[at + MAX_POINTS] = Words.pack((float) friction.x, (float) torque.x);
        records[at + MAX_POINTS + 1] = Words.pack((float) friction.y, (float) torque.y);
        records[at + MAX_POINTS + 2] = Words.pack((float) friction.z, (float) torque.z);
        records[at + WORDS - 1] = (isLast ? 0 : Long.MIN_VALUE) | pack(normal);
    }

    static boolean isLast(long[] records, int at) {
        return records[at + WORDS - 1] >= 0;
    }

    /** The cosine between its normal and a record's. */
    double likeness(long[] records, int at) {
        int other = (int) records[at + WORDS - 1];
        return (normal.x * coordinate(other, 0) + normal.y * coordinate(other, 1) + normal.z * coordinate(other, 2))
                / HALF;
    }

    /** Each old point's force goes to the nearest new one. So the sum stays, whichever faces and corners made the points. */
    void inherit(long[] records, int at) {
        for (int old = 0; old < MAX_POINTS && records[at + old] != 0; old++) {
            int nearest = 0;
            for (int point = 0, least = Integer.MAX_VALUE; point < count && least > 0; point++) {
                int square = squareDistance(places[point], (int) records[at + old]);
                nearest = square < least ? point : nearest;
                least = Math.min(least, square);
            }
            forces[nearest] += Words.high(records[at + old]);
        }
        int first = at + MAX_POINTS;
        friction.set(
                friction.x + Words.high(records[first]),
                friction.y + Words.high(records[first + 1]),
                friction.z + Words.high(records[first + 2]));
        torque.set(
                torque.x + Words.low(records[first]),
                torque.y + Words.low(records[first + 1]),
                torque.z + Words.low(records[first + 2]));
    }

    /** No result is zero. */
    private static int pack(Vector unit) {
        return quantise(unit.x) | (quantise(unit.y) << BITS) | (quantise(unit.z) << (2 * BITS));
    }

    private static int quantise(double value) {
        return Math.max(1, Math.min(MASK, (int) (value * HALF + (HALF + 1.5))));
    }

    private static int coordinate(int packed, int axis) {
        return ((packed >> (BITS * axis)) & MASK) - HALF - 1;
    }

    private static int squareDistance(int first, int second) {
        int x = coordinate(first, 0) - coordinate(second, 0);
        int y = coordinate(first, 1) - coordinate(second, 1);
        int z = coordinate(first, 2) - coordinate(second, 2);
        return x * x + y * y + z * z;
    }
}
