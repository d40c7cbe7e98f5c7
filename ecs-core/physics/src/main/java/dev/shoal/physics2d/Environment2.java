package dev.shoal.physics2d;

import dev.shoal.math.Vec2;
import dev.shoal.schema.Singleton;

/**
 * What holds for all bodies and characters. It is all zeros until the game sets it.
 *
 * @param gravity in units a second squared
 * @param oneWayLayers the layers whose colliders block only what comes from above
 * @param subSteps into how many parts the solver splits a tick, up to 64. More make stacks and joints stiffer. Zero gives 240 a second.
 */
@Singleton
public record Environment2(Vec2 gravity, int oneWayLayers, int subSteps) {}
