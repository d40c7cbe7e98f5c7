package dev.shoal.column;

/** For each entity of a chunk, a row of another column: the operand of {@link Column#gather}. */
public interface Indices {
    /** The number of rows. */
    int size();

    /** The index in a row. Rows count from zero. */
    int get(int row);
}
