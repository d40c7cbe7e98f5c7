package dev.shoal.physics;

import dev.shoal.math.Fix;
import dev.shoal.schema.Component;

/** Slows a body down, as air does. A damping of 1 leaves about 37% of its speed or its spin after a second. Neither may be negative. */
@Component
public record Damping(Fix linear, Fix angular) {}
