package dev.shoal.column;

import dev.shoal.math.Fix;

/** A column that can change in place. The methods that change it return it, so that they chain. */
public interface ColumnMut<T> extends Column<T> {
    /** Sets one row. */
    void set(int row, T value);

    /** Takes the other column's values. */
    ColumnMut<T> set(Column<T> values);

    /** Sets every row. */
    ColumnMut<T> fill(T value);

    /** Takes the other column's values in the rows where the mask is set. */
    ColumnMut<T> setWhere(Mask mask, Column<T> values);

    /** Sets the rows where the mask is set. */
    ColumnMut<T> fillWhere(Mask mask, T value);

    /** Adds the other column, row by row. */
    ColumnMut<T> add(Column<T> other);

    /** Subtracts the other column, row by row. */
    ColumnMut<T> subtract(Column<T> other);

    /** Adds {@code other.times(factor)}, in one pass. */
    ColumnMut<T> addScaled(Column<T> other, Fix factor);

    @Override
    ColumnMut<Fix> x();

    @Override
    ColumnMut<Fix> y();

    @Override
    ColumnMut<Fix> z();
}
