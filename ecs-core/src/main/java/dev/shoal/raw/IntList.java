package dev.shoal.raw;

import java.util.Arrays;

/** A growable list of ints that keeps its memory when cleared. */
public final class IntList {
    private int[] values = new int[16];
    private int size;

    public void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, size * 2);
        }
        values[size++] = value;
    }

    public int get(int index) {
        return values[index];
    }

    public void set(int index, int value) {
        values[index] = value;
    }

    public int size() {
        return size;
    }

    public void clear() {
        size = 0;
    }

    public void sort() {
        for (int i = 1; i < size; i++) {
            if (values[i - 1] > values[i]) {
                Arrays.sort(values, 0, size);
                return;
            }
        }
    }
}
