package dev.shoal.physics;

import dev.shoal.schema.Component;

/**
 * The layers that block a shape. Two shapes collide only if each is on a layer that blocks the other. A part without this
 * component has that of its body, and a body without it is blocked by every layer.
 */
@Component
public record CollidesWith(int layers) {}
