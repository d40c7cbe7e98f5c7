package dev.shoal.layout;

/** What a field declares beyond its type. */
public sealed interface Control {
    String field();

    /** See {@code @Press}. */
    record Pressed(String field) implements Control {}

    /** See {@code @Unsent}. {@code field} is the name of a declaration, or that of a record, a dot and the field's own. */
    record Withheld(String field) implements Control {}

    /** See {@code @Quantised}. */
    record Rounded(String field, int fractionBits) implements Control {}

    /** See {@code @Key}. */
    record Keyed(String field) implements Control {}

    /** See {@code @Range}. In a game's data, {@code field} is the name of its record, a dot and its own. */
    record Ranged(String field, int min, int max, int fractionBits) implements Control {}
}
