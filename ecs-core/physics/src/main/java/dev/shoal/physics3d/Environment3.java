package dev.shoal.physics3d;

import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.schema.Singleton;

/**
 * What holds for all bodies and characters in space. It is all zeros until the game sets it.
 *
 * @param gravity in units a second squared
 * @param oneWayLayers the layers whose colliders block only what comes from above
 * @param subSteps into how many parts the solver splits a tick, up to 64. More make stacks and joints stiffer. Zero gives 240 a second.
 * @param minBounceSpeed slower hits do not bounce, so that bouncing ends. Zero gives 1.
 */
@Singleton
public record Environment3(Vec3 gravity, int oneWayLayers, int subSteps, Fix minBounceSpeed) {}
