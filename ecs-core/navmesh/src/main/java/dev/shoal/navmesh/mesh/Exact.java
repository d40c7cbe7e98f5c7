package dev.shoal.navmesh.mesh;

import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import java.util.SplittableRandom;

/** Predicates on raw coordinates. None has more than 30 bits, so products of their differences fit a long. "Left" is the side to which X turns towards Z. */
public final class Exact {
    public static final double ONE = Fix.ONE.raw();

    /** How far from the origin anything may be along each axis, in units. */
    public static final int MAX_COORDINATE = 16_000;

    private static final long MOST = MAX_COORDINATE * (long) ONE;

    private Exact() {}

    /** Above zero if the second direction is to the left of the first. */
    public static long cross(long firstX, long firstZ, long secondX, long secondZ) {
        return firstX * secondZ - firstZ * secondX;
    }

    /** Above zero if a point is to the left of the line from one point through another. */
    public static long side(long fromX, long fromZ, long toX, long toZ, long x, long z) {
        return cross(toX - fromX, toZ - fromZ, x - fromX, z - fromZ);
    }

    public static long side(Vec3 from, Vec3 to, Vec3 point) {
        return side(from.rawX(), from.rawZ(), to.rawX(), to.rawZ(), point.rawX(), point.rawZ());
    }

    public static double length(double x, double z) {
        return Math.sqrt(x * x + z * z);
    }

    /** The share of a segment at which it is nearest to a point. Both are relative to the segment's start. */
    public static double nearestShare(double alongX, double alongZ, double x, double z) {
        double along = alongX * x + alongZ * z;
        return along <= 0 ? 0 : Math.min(1, along / (alongX * alongX + alongZ * alongZ));
    }

    /** The nearest raw coordinate that is in range. */
    public static int clamp(long raw) {
        return (int) Math.clamp(raw, -MOST, MOST);
    }

    public static boolean isInRange(Vec3 point) {
        return clamp(point.rawX()) == point.rawX()
                && clamp(point.rawY()) == point.rawY()
                && clamp(point.rawZ()) == point.rawZ();
    }

    /** Adds a word to a hash, as the generator SplitMix64 makes its numbers. */
    public static long mix(long hash, long word) {
        return new SplittableRandom(hash + word).nextLong();
    }
}
