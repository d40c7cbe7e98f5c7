package dev.shoal.physics;

import dev.shoal.math.Fix;
import dev.shoal.schema.Component;

/** Multiplies the gravity that a body or a character feels. */
@Component
public record GravityScale(Fix scale) {}
