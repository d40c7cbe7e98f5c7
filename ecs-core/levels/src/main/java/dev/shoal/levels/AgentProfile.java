package dev.shoal.levels;

import java.util.List;

/**
 * The agent for which a navigation mesh is baked. Lengths are in the level's units.
 *
 * @param step the highest step that it walks up
 * @param slopeDegrees the steepest ground
 * @param areas the materials whose ground becomes an area of the same name; up to 62. All other ground is the area with the empty name.
 */
public record AgentProfile(double radius, double height, double step, double slopeDegrees, List<String> areas) {
    /** About a person: a radius of 0.5, a height of 2, steps of 0.3 and slopes of 45 degrees. */
    public static final AgentProfile DEFAULT = new AgentProfile(0.5, 2, 0.3, 45, List.of());

    /** Throws {@link IllegalArgumentException} for values that make no agent. */
    public AgentProfile {
        areas = List.copyOf(areas);
        if (!(radius >= 0.01
                        && radius <= 1000
                        && height >= 0.01
                        && height <= 1000
                        && step >= 0
                        && step < height
                        && slopeDegrees >= 0
                        && slopeDegrees < 90)
                || areas.size() > Voxels.MAX_AREAS) {
            throw new IllegalArgumentException(
                    "An agent needs a radius and a height from 0.01 to 1000, a step below its height, a slope below 90 degrees, and up to "
                            + Voxels.MAX_AREAS + " areas");
        }
    }

    /** A copy with other areas. */
    public AgentProfile withAreas(String... materials) {
        return new AgentProfile(radius, height, step, slopeDegrees, List.of(materials));
    }
}
