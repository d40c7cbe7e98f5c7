package dev.shoal.column;

/** The result of comparing columns: a flag per row, valid as long as they are. */
public interface Mask {
    /** The number of rows. */
    int size();

    /** Whether a row is set. Rows count from zero. */
    boolean get(int row);

    /** Whether some row is set. */
    boolean any();

    /** How many rows are set. */
    int count();

    /** Set where both are. */
    Mask and(Mask other);

    /** Set where either is. */
    Mask or(Mask other);

    /** Set where this is not. */
    Mask not();

    /** Row by row, {@code get(row) ? ifSet : ifClear}. */
    <T> ColumnMut<T> select(Column<T> ifSet, Column<T> ifClear);
}
