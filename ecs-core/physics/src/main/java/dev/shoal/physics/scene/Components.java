package dev.shoal.physics.scene;

import java.util.List;

/**
 * The components that depend on the number of dimensions.
 *
 * @param partFields those after {@code body}
 * @param jointFields those after {@code a}, {@code b}, {@code collides} and {@code motor.speed}, which every joint has
 * @param footColumns those of a character's {@code footing.point}
 * @param extras further components of a fixture, in the order of {@link Fixture#extras}
 */
public record Components(
        Class<?> body,
        Class<?> staticBody,
        Class<?> part,
        Class<?> joint,
        Class<?> character,
        List<String> partFields,
        List<String> jointFields,
        List<String> footColumns,
        List<Extra> extras) {
    /** With {@code inherited}, a part that lacks it has that of its body. */
    public record Extra(Class<?> component, List<String> fields, boolean inherited) {}
}
