package dev.shoal.physics.character;

import dev.shoal.math.Fix;
import dev.shoal.world.Entity;

/** What a character's controller needs to know of the entities around it. */
public interface Surroundings {
    /** Whether an entity's collider can block the character at all. Its own shapes cannot. */
    boolean blocks(Entity entity);

    boolean isCharacter(Entity entity);

    /** How far an entity has risen in this tick. */
    Fix rise(Entity entity);
}
