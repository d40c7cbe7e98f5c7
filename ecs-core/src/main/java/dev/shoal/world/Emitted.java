package dev.shoal.world;

/**
 * An event as the view gets it.
 *
 * @param origin a key that stays the same when a rollback makes the event happen again
 */
public record Emitted<T>(long tick, long origin, T event) {}
