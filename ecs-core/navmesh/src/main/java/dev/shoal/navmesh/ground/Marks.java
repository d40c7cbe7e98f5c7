package dev.shoal.navmesh.ground;

import java.util.Arrays;

/** A set of numbers that is emptied in constant time. */
public final class Marks {
    private final int[] stamps;
    private int stamp = 1;

    public Marks(int size) {
        stamps = new int[size];
    }

    public void clear() {
        if (++stamp == Integer.MAX_VALUE) {
            Arrays.fill(stamps, 0);
            stamp = 1;
        }
    }

    public boolean has(int number) {
        return stamps[number] == stamp;
    }

    /** Returns whether it is new. */
    public boolean add(int number) {
        boolean isNew = !has(number);
        stamps[number] = stamp;
        return isNew;
    }
}
