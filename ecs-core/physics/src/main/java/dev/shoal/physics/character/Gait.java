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
    boolean isWalkable(Vec3 normal) {
        return normal.y().isAtLeast(groundCosine) && normal.rawY() > 0;
    }
}
