package dev.shoal.world;

/** A system's way to send one type of {@code @Signal}. What it sends is queued when the system ends. */
public interface Outbox<T> {
    void send(T signal);
}
