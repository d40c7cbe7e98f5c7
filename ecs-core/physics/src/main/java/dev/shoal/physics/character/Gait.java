package dev.shoal.physics.character;

import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;

/**
 * What a character can walk on.
 *
 * @param groundCosine the least y of the normal of a surface that is ground
 * @param soleY how far above the shape's origin its lowest point is
 * @param solids the layers that block from all sides
 * @param platforms the layers that block only from above
 */
public record Gait(Fix groundCosine, Fix stepHeight, Fix snapDistance, Fix soleY, int solids, int platforms) {
    /** A slope of just the limit is ground, however its normal was rounded. */
    private static final Fix SLOPE_TOLERANCE = Fix.ratio(1, 1024);

    /** From a character's settings. */
    public static Gait of(
            Fix slopeLimit,
            Fix stepHeight,
            Fix snapDistance,
            Fix soleY,
            int blockedBy,
            int oneWayLayers,
            boolean dropping) {
        return new Gait(
                slopeLimit.cos().minus(SLOPE_TOLERANCE),
                stepHeight,
                snapDistance.max(Fix.ZERO),
                soleY,
                blockedBy & ~oneWayLayers,
                dropping ? 0 : blockedBy & oneWayLayers);
    }

    boolean isWalkable(Vec3 normal) {
        return normal.y().isAtLeast(groundCosine) && normal.rawY() > 0;
    }
}
