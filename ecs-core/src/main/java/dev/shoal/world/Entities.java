package dev.shoal.world;

/** Questions about entities. A system may take this as a parameter. */
public interface Entities {
    /** False from the moment an entity is destroyed; in a job, from the job's end. Takes any handle. */
    boolean isAlive(Entity entity);

    /** Whether an entity has a component, or is of an entity type. False for one that is gone. */
    boolean has(Entity entity, Class<?> type);

    /**
     * A key made from the tick, the system, the cause and the type of an entity's spawn. A spawn that happens again
     * after a rollback gets the same key, whichever handle it gets.
     *
     * @throws java.util.NoSuchElementException if the entity is gone
     */
    long origin(Entity entity);
}
