package dev.shoal.column;

/** The result of comparing columns: a flag per row, valid as long as they are. */
public interface Mask {
    int size();

    boolean get(int row);

    boolean any();

    int count();

    Mask and(Mask other);

    Mask or(Mask other);

    Mask not();

    /** Row by row, {@code get(row) ? ifSet : ifClear}. */
    <T> ColumnMut<T> select(Column<T> ifSet, Column<T> ifClear);
}
