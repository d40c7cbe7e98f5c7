package dev.shoal.world;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;

/** A grid on the heap, row by row. */
record ListGrid<T>(int width, int height, List<T> squares) implements Grid<T> {
    @Override
    public T get(int x, int y) {
        return squares.get(index(x, y));
    }

    @Override
    public void set(int x, int y, T value) {
        squares.set(index(x, y), requireNonNull(value));
    }

    private int index(int x, int y) {
        return Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width);
    }
}
