package dev.shoal.physics;

import dev.shoal.schema.Component;
import dev.shoal.schema.OnDestroy;
import dev.shoal.schema.Relation;
import dev.shoal.world.Entity;

/** Marks an entity that holds one shape of another entity's compound, and is destroyed with that entity. */
@Component
public record Piece(@Relation(onDestroy = OnDestroy.DESTROY) Entity of) {}
