package dev.shoal.navmesh;

import dev.shoal.collision.Shape2;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.schema.Component;

/**
 * Cuts a convex piece out of the mesh for as long as its entity has this. It is widened by the radius for which the mesh was baked, and blocks each floor
 * on which an agent would bump into it. Each change costs a little, so write that of a moving thing only once it has moved some way.
 *
 * @param at the middle of its underside
 * @param turn in radians, from +X towards +Z
 * @param footprint whose y is the world's z
 */
@Component
public record Obstacle(Vec3 at, Fix turn, Shape2 footprint, Fix height) {
    /** Throws {@link IllegalArgumentException} if the height is negative. */
    public Obstacle {
        if (height.signum() < 0) {
            throw new IllegalArgumentException(
                    "An obstacle cannot have a height of " + height + ". It rises from its underside.");
        }
    }

    /** One that is not turned, and is one unit high. */
    public static Obstacle of(Vec3 at, Shape2 footprint) {
        return new Obstacle(at, Fix.ZERO, footprint, Fix.ONE);
    }
}
