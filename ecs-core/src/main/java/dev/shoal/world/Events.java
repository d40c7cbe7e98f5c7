package dev.shoal.world;

/** A system's way to send one type of {@code @Event} to the view, which reads {@link World#events}. */
public interface Events<T> {
    /** In a loop over entities, the event's cause is the current entity. */
    void emit(T event);

    /** As {@link #emit}, with an entity as the cause from which its origin key follows. */
    void emitFor(Entity cause, T event);

    /** As {@link #emit}, with a seat as the cause from which its origin key follows. */
    void emitFor(int seat, T event);
}
