package dev.shoal.hierarchy;

import dev.shoal.extension.Provided;
import dev.shoal.world.Derived;
import dev.shoal.world.Entity;
import dev.shoal.world.Field;
import java.util.List;

/**
 * Looks up {@code @Relation} and {@code @Parent} fields in reverse. A system may take this as a parameter, and then sees them as they
 * were when it began. Each method takes any handle. The lists never change.
 */
@Provided
public interface Relations {
    /** For the view: {@code state.derive(Relations.OF_STATE)}. */
    Derived<Relations> OF_STATE = new Derived<>("relations");

    /**
     * The entities whose field holds the target, in the order of {@link Entity#compareTo}.
     *
     * @param relation a view's constant, such as {@code HeldView.BY}
     */
    List<Entity> sources(Field<Long> relation, Entity target);

    /** The {@link #sources} of the game's {@code @Parent} field. */
    List<Entity> children(Entity parent);

    /** The children, then theirs, and so on. */
    List<Entity> descendants(Entity ancestor);

    /** {@link Entity#NONE} for an entity that has none. */
    Entity parent(Entity child);
}
