package dev.shoal.world;

/** Names something that {@link WorldState#derive} makes, such as {@code Space.FLAT}. */
@SuppressWarnings("UnusedTypeParameter") // It is the type of what is made.
public record Derived<T>(String name) {}
