package dev.shoal.physics;

import dev.shoal.schema.Component;

/** Keeps a dynamic body from turning. */
@Component
public record LockedRotation() {}
