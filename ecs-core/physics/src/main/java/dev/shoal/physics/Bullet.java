package dev.shoal.physics;

import dev.shoal.schema.Component;

/** Keeps a fast body from passing through dynamic bodies that are no bullets. No body needs it for static and kinematic ones. */
@Component
public record Bullet() {}
