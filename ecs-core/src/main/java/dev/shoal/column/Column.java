package dev.shoal.column;

import dev.shoal.math.Fix;

/**
 * One value per entity of a chunk, or per group. Each operation gives, row by row, the very bits of the method of the
 * same name on {@code T}, and returns a new column in scratch memory. Operands must have the same size.
 *
 * <p>A column is valid until the job's call returns or, if made in a {@code @Before} method, until its system ends.
 * A job may {@link #get} and {@link #gather} from one of the latter, and take it as an operand.
 *
 * @param <T> {@code Fix}, {@code Vec2}, {@code Vec3}, or {@code Long} for a reduction of whole numbers
 */
public interface Column<T> {
    int size();

    T get(int row);

    ColumnMut<T> copy();

    /** The first axis of a column of vectors, sharing its memory. */
    Column<Fix> x();

    /** The second axis of a column of vectors, sharing its memory. */
    Column<Fix> y();

    /** The third axis of a column of {@code Vec3}, sharing its memory. */
    Column<Fix> z();

    ColumnMut<T> plus(Column<T> other);

    ColumnMut<T> plus(T constant);

    ColumnMut<T> minus(Column<T> other);

    ColumnMut<T> minus(T constant);

    ColumnMut<T> times(Column<Fix> factors);

    ColumnMut<T> times(Fix factor);

    ColumnMut<T> dividedBy(Column<Fix> divisors);

    ColumnMut<T> dividedBy(Fix divisor);

    ColumnMut<T> min(Column<T> other);

    ColumnMut<T> min(T constant);

    ColumnMut<T> max(Column<T> other);

    ColumnMut<T> max(T constant);

    /** For vectors only. */
    ColumnMut<Fix> dot(Column<T> other);

    /** For vectors only. */
    ColumnMut<Fix> length();

    /** For vectors only. */
    ColumnMut<Fix> distance(Column<T> other);

    /** For vectors only. */
    ColumnMut<Fix> distance(T point);

    /** For vectors only. A zero vector stays zero. */
    ColumnMut<T> normalise();

    /** For numbers only. */
    Mask isLessThan(Column<T> other);

    /** For numbers only. */
    Mask isLessThan(T constant);

    /** For numbers only. */
    Mask isGreaterThan(Column<T> other);

    /** For numbers only. */
    Mask isGreaterThan(T constant);

    /** The value at each of the given rows: from one value per group to one per entity. */
    ColumnMut<T> gather(Indices rows);
}
