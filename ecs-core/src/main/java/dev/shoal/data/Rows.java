package dev.shoal.data;

import java.util.List;
import java.util.NoSuchElementException;

/** The rows of a {@code @Table}, or the prefabs. They never change, and any thread may read them. */
public interface Rows<T> {
    /** The most rows of one table, which is what a spreadsheet holds. */
    int MAX_ROWS = 1 << 20;

    /** The class of the rows. */
    Class<T> type();

    /** In the order of the sheet. */
    List<T> all();

    /** Whether a reference leads to a row. One that comes in a command or an input may not. */
    boolean has(Ref<T> reference);

    /** Throws {@link NoSuchElementException} unless the reference leads to a row. */
    T get(Ref<T> reference);
}
