package dev.shoal.world;

import java.util.ArrayList;
import java.util.Collections;

/**
 * A rectangle of booleans, integers, enums, {@code Fix} or {@code Entity}, as a field with {@code @Length({width,
 * height})}. A {@code Mut} gives one that writes to the world.
 */
public interface Grid<T> {
    /** A grid on the heap. */
    static <T> Grid<T> filled(int width, int height, T value) {
        return new ListGrid<>(
                width, height, new ArrayList<>(Collections.nCopies(Math.multiplyExact(width, height), value)));
    }

    int width();

    int height();

    T get(int x, int y);

    void set(int x, int y, T value);

    default void fill(T value) {
        for (int y = 0; y < height(); y++) {
            for (int x = 0; x < width(); x++) {
                set(x, y, value);
            }
        }
    }
}
