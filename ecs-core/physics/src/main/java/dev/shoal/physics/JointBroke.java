package dev.shoal.physics;

import dev.shoal.schema.Signal;
import dev.shoal.world.Entity;

/** A joint has borne more than its limit. Its entity is destroyed when the step ends. */
@Signal
public record JointBroke(Entity joint, Entity a, Entity b) {}
