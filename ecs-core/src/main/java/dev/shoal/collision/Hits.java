package dev.shoal.collision;

/** What a query found, by distance and then by entity. In a system it is valid as long as a view is. */
public interface Hits<V> extends Iterable<Hit<V>> {
    /** How many were found. */
    int size();

    /** Counts from zero, and throws {@link IndexOutOfBoundsException} past the last. */
    Hit<V> get(int index);

    /** Whether nothing was found. */
    default boolean isEmpty() {
        return size() == 0;
    }
}
