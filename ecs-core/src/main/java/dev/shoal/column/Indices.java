package dev.shoal.column;

/** For each entity of a chunk, a row of another column: the operand of {@link Column#gather}. */
public interface Indices {
    int size();

    int get(int row);
}
