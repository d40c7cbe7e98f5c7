package dev.shoal.physics3d;

import dev.shoal.math.Vec3;
import dev.shoal.schema.Struct;
import dev.shoal.world.Entity;

/** A wall, a ceiling or a steep slope that a character has met. The normal points out of it. */
@Struct
public record Touch3(Entity entity, Vec3 normal, Vec3 point) {}
