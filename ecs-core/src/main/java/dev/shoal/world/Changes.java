package dev.shoal.world;

import java.util.NoSuchElementException;
import java.util.function.IntFunction;

/**
 * Spawns, destroys, adds and removes. A system's changes apply when it ends. A handle whose entity was gone before
 * this tick makes these methods throw {@link NoSuchElementException}.
 */
public interface Changes {
    /**
     * Spawns an entity from an {@code @EntityType} value, a single component or a {@code Prefab}. In a loop over entities, its cause is
     * the current entity.
     *
     * @return a handle that works at once; in a job {@link Entity#NONE}, since handles are given when the job ends
     */
    Entity spawn(Object value);

    /** Spawns an entity whose {@linkplain Entities#origin origin key} comes from another entity's. */
    Entity spawnFor(Entity cause, Object value);

    /** Spawns an entity whose {@linkplain Entities#origin origin key} comes from a seat. */
    Entity spawnFor(int seat, Object value);

    /** Spawns the values for 0 to {@code count - 1}. */
    void spawnAll(int count, IntFunction<?> values);

    /** Takes an entity out of queries when the system ends. It stays readable until the tick ends. */
    void destroy(Entity entity);

    /** Destroys each. Like the other methods that take many entities, it is fastest when given a {@link Query}. */
    void destroyAll(Iterable<Entity> entities);

    /** Gives an entity a component, or a new value for one that it has. */
    void add(Entity entity, Object component);

    /** As {@link #add} for each. It is much faster for a {@link Query}. */
    void addAll(Iterable<Entity> entities, Object component);

    /** Takes a component from an entity, if it has it. */
    void remove(Entity entity, Class<?> component);

    /** As {@link #remove} for each. It is much faster for a {@link Query}. */
    void removeAll(Iterable<Entity> entities, Class<?> component);

    /** Switches a system on or off from its next turn. This is state: it rolls back. */
    void setEnabled(Class<?> system, boolean enabled);
}
