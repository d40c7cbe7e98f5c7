package dev.shoal.physics;

import dev.shoal.schema.Component;

/** Makes a body move at its own velocity, whatever it meets. It pushes dynamic bodies, and nothing pushes it. */
@Component
public record Kinematic() {}
