package dev.shoal.physics.scene;

import java.util.List;

/**
 * The components that depend on the number of dimensions.
 *
 * @param jointFields those after {@code a}, {@code b}, {@code collides} and {@code motor.speed}, which every joint has
 */
public record Components(
        Class<?> body,
        Class<?> staticBody,
        Class<?> part,
        Class<?> joint,
        Class<?> character,
        List<String> jointFields,
        List<String> characterFields) {}
