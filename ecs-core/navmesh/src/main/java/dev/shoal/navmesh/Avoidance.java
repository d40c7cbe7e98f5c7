package dev.shoal.navmesh;

import dev.shoal.math.Fix;
import dev.shoal.schema.Singleton;

/**
 * What holds for all agents. It is all zeros until the game sets it, and each zero gives a default.
 *
 * @param horizon for how many seconds ahead they avoid each other. Zero gives 1.
 * @param reach how far they look. Zero gives what the fastest goes in that time.
 * @param neighbours how many of the nearest each minds, up to 64. Zero gives 10.
 */
@Singleton
public record Avoidance(Fix horizon, Fix reach, int neighbours) {}
