package dev.shoal.world;

/** A system's way to send one type of {@code @Event} to the view, which reads {@link World#events}. */
public interface Events<T> {
    /** In a loop over entities, the event's cause is the current entity. */
    void emit(T event);

    void emitFor(Entity cause, T event);

    void emitFor(int seat, T event);
}
