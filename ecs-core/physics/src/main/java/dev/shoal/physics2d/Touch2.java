package dev.shoal.physics2d;

import dev.shoal.math.Vec2;
import dev.shoal.schema.Struct;
import dev.shoal.world.Entity;

/** A wall, a ceiling or a steep slope that a character has met. The normal points out of it. */
@Struct
public record Touch2(Entity entity, Vec2 normal, Vec2 point) {}
