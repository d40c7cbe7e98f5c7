package dev.shoal.world;

import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * One component of any entity, by handle. Its views are valid until the system ends.
 *
 * @param <V> a component's {@code View} or {@code Mut}
 */
public interface Lookup<V> {
    /** Null if the entity is gone or lacks the component. Takes any handle. */
    @Nullable
    V find(Entity entity);

    /** As {@link #find}, but throws {@link NoSuchElementException} in place of null. */
    V get(Entity entity);
}
