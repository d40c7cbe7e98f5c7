package dev.shoal.physics.broadphase;

import java.util.Arrays;

/** A growing array of ints. The methods for sets need it in ascending order. */
public final class IntList {
    private int[] items = new int[0];
    private int size;

    public int size() {
        return size;
    }

    public int get(int index) {
        return items[index];
    }

    public void set(int index, int item) {
        items[index] = item;
    }

    public void add(int item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, Math.max(8, 2 * size));
        }
        items[size++] = item;
    }

    public void truncate(int length) {
        size = length;
    }

    /** Makes it so many copies of one item. */
    public void fill(int length, int item) {
        if (length > items.length) {
            items = new int[length + length / 2];
        }
        size = length;
        Arrays.fill(items, 0, length, item);
    }

    /** Shellsort with Knuth's gaps. {@code Arrays.sort} allocates for its pivots. */
    void sort() {
        int gap = 1;
        while (gap < size / 3) {
            gap = 3 * gap + 1;
        }
        for (; gap > 0; gap /= 3) {
            for (int next = gap; next < size; next++) {
                int item = items[next];
                int place = next;
                for (; place >= gap && items[place - gap] > item; place -= gap) {
                    items[place] = items[place - gap];
                }
                items[place] = item;
            }
        }
    }

    void addToSet(int item) {
        int place = -Arrays.binarySearch(items, 0, size, item) - 1;
        if (place >= 0) {
            add(item);
            System.arraycopy(items, place, items, place + 1, size - 1 - place);
            items[place] = item;
        }
    }
}
