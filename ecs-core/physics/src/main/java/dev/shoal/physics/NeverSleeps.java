package dev.shoal.physics;

import dev.shoal.schema.Component;

/** Keeps a body awake, and with it all that touch it. */
@Component
public record NeverSleeps() {}
