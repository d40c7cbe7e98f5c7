package dev.shoal.physics3d;

import dev.shoal.math.Fix;
import dev.shoal.schema.Component;

/**
 * Lets a shape that rolls or spins on another come to rest. The torque is this length times the force between them, so a ball stays on a slope whose
 * tangent is the length over its radius. Of two shapes the higher counts, and a part without it has its body's.
 */
@Component
public record RollingResistance(Fix length) {}
