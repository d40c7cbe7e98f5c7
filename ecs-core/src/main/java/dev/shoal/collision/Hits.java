package dev.shoal.collision;

/** What a query found, by distance and then by entity. In a system it is valid as long as a view is. */
public interface Hits<V> extends Iterable<Hit<V>> {
    int size();

    Hit<V> get(int index);

    default boolean isEmpty() {
        return size() == 0;
    }
}
