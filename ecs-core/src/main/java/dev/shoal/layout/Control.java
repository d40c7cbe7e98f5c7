package dev.shoal.layout;

/** What a field of an input declares beyond its type. */
public sealed interface Control {
    String field();

    /** See {@code @Press}. */
    record Pressed(String field) implements Control {}

    /** See {@code @Range}. */
    record Ranged(String field, int min, int max, int fractionBits) implements Control {}
}
