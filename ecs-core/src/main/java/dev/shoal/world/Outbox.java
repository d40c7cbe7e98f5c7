package dev.shoal.world;

/** A system's way to send one type of {@code @Signal}. What it sends is queued when the system ends. */
public interface Outbox<T> {
    /** Queues a signal for every system that takes an {@link Inbox} of its type. */
    void send(T signal);
}
