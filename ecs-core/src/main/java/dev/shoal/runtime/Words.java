package dev.shoal.runtime;

import dev.shoal.storage.Pages;
import dev.shoal.world.MemoryLimitException;
import java.util.Arrays;

/** Values in transit, as one {@code long} per leaf field. */
public final class Words {
    /** 1 GiB: more than a spawn of every entity that fits in the default memory limit. */
    private static final int MAX_WORDS = 1 << 27;

    long[] array = new long[16];
    int size;
    int position;

    Words() {}

    public void put(long word) {
        if (size == array.length) {
            grow();
        }
        array[size++] = word;
    }

    public long next() {
        return array[position++];
    }

    Words cleared() {
        size = 0;
        position = 0;
        return this;
    }

    /** Replaces the contents with a row. */
    Words load(Pages pages, int row) {
        cleared();
        for (int leaf = 0; leaf < pages.leaves(); leaf++) {
            put(pages.get(row, leaf));
        }
        return this;
    }

    private void grow() {
        if (size == MAX_WORDS) {
            throw new MemoryLimitException("One tick can queue at most " + MAX_WORDS + " fields of changes or events");
        }
        array = Arrays.copyOf(array, size * 2);
    }
}
