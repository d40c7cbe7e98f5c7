package dev.shoal.scratch;

import dev.shoal.column.Column;
import dev.shoal.column.ColumnMut;
import dev.shoal.column.Indices;
import dev.shoal.column.Mask;
import dev.shoal.math.Fix;
import dev.shoal.raw.Bytes;
import dev.shoal.raw.Raw;
import dev.shoal.simd.ColumnSpan;
import dev.shoal.simd.Kernel;
import java.lang.foreign.MemorySegment;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A column of 64-bit words. It checks each operation and hands its {@link ColumnSpan} to the kernels. Its
 * {@link Scratch} reuses the object.
 */
public final class ScratchColumn<T> extends ColumnSpan implements ColumnMut<T> {
    private final Scratch scratch;
    private ColumnType<T> shape;
    /** Negative once expired. */
    private int rows;

    private boolean writable;
    private @Nullable MaskColumn mask;
    /** Null unless the column stands for a narrow field. */
    private @Nullable NarrowRows narrow;

    private final InterleavedColumn interleaved;

    ScratchColumn(Scratch scratch, ColumnType<T> shape, InterleavedColumn interleaved) {
        this.interleaved = interleaved;
        this.scratch = scratch;
        this.shape = shape;
    }

    @SuppressWarnings("unchecked") // An expired column has no values of its old type.
    <U> ScratchColumn<U> revive(ColumnType<U> newShape, int newRows, boolean mayWrite) {
        ScratchColumn<U> revived = (ScratchColumn<U>) this;
        revived.shape = newShape;
        rows = newRows;
        writable = mayWrite;
        narrow = null;
        return revived;
    }

    void expire() {
        rows = -1;
        interleaved.expire();
    }

    /** Null unless the column is shared with a job's threads. */
    public @Nullable InterleavedColumn interleaved() {
        return scratch.interleave(this, interleaved);
    }

    /** Takes this column's memory for that of a narrow field, and returns a column that reads and writes it. */
    public ScratchColumn<T> widening(String field) {
        ScratchColumn<T> wide = scratch.fresh(shape, size());
        wide.narrow = new NarrowRows(memory(), start(0), field);
        wide.writable = writable;
        return wide;
    }

    public boolean holdsDoubles() {
        return shape.equals(ColumnType.DOUBLE);
    }

    boolean isShared() {
        return scratch.isShared();
    }

    ColumnType<T> shape() {
        return shape;
    }

    @SuppressWarnings("unchecked") // Only columns of whole numbers become masks.
    Mask asMask() {
        if (mask == null) {
            mask = new MaskColumn((ScratchColumn<Long>) this);
        }
        return mask;
    }

    @Override
    public int size() {
        if (rows < 0) {
            throw Scratch.expired();
        }
        return rows;
    }

    @Override
    public T get(int row) {
        Objects.checkIndex(row, size());
        if (narrow != null) {
            narrow.load(this, row, row + 1);
        }
        return shape.read(this, row);
    }

    @Override
    public ScratchColumn<T> copy() {
        return scratch.fresh(shape, size()).set(this);
    }

    @Override
    public ScratchColumn<Fix> x() {
        return axis(0, "x");
    }

    @Override
    public ScratchColumn<Fix> y() {
        return axis(1, "y");
    }

    @Override
    public ScratchColumn<Fix> z() {
        return axis(2, "z");
    }

    @Override
    public ScratchColumn<T> plus(Column<T> other) {
        return combine(Kernel.ADD, other);
    }

    @Override
    public ScratchColumn<T> plus(T constant) {
        return combine(Kernel.ADD, shape, constant);
    }

    @Override
    public ScratchColumn<T> minus(Column<T> other) {
        return combine(Kernel.SUBTRACT, other);
    }

    @Override
    public ScratchColumn<T> minus(T constant) {
        return scratch.fresh(shape, size()).withConstant(Kernel.SUBTRACT_CONSTANT, loaded(), constant);
    }

    @Override
    public ScratchColumn<T> times(Column<Fix> factors) {
        return combine(Kernel.MULTIPLY, factors);
    }

    @Override
    public ScratchColumn<T> times(Fix factor) {
        return combine(Kernel.MULTIPLY, ColumnType.FIX, factor);
    }

    @Override
    public ScratchColumn<T> dividedBy(Column<Fix> divisors) {
        return combine(Kernel.DIVIDE, divisors);
    }

    @Override
    public ScratchColumn<T> dividedBy(Fix divisor) {
        return combine(Kernel.DIVIDE, ColumnType.FIX, divisor);
    }

    @Override
    public ScratchColumn<T> min(Column<T> other) {
        return combine(Kernel.MIN, other);
    }

    @Override
    public ScratchColumn<T> min(T constant) {
        return combine(Kernel.MIN, shape, constant);
    }

    @Override
    public ScratchColumn<T> max(Column<T> other) {
        return combine(Kernel.MAX, other);
    }

    @Override
    public ScratchColumn<T> max(T constant) {
        return combine(Kernel.MAX, shape, constant);
    }

    @Override
    public ScratchColumn<Fix> dot(Column<T> other) {
        requireVectors("dot");
        ScratchColumn<T> products = combine(Kernel.MULTIPLY, other);
        ScratchColumn<Fix> sum = products.x().add(products.y());
        return axes() == 3 ? sum.add(products.z()) : sum;
    }

    @Override
    public ScratchColumn<Fix> length() {
        requireVectors("length");
        return distanceInto(scratch.fresh(ColumnType.FIX, size()), null);
    }

    @Override
    public ScratchColumn<Fix> distance(Column<T> other) {
        requireVectors("distance");
        ScratchColumn<Fix> out = scratch.fresh(ColumnType.FIX, size());
        ScratchColumn<T> differences = minus(other);
        differences.distanceInto(out, null);
        scratch.drop(differences);
        return out;
    }

    @Override
    public ScratchColumn<Fix> distance(T point) {
        requireVectors("distance");
        return distanceInto(scratch.fresh(ColumnType.FIX, size()), Objects.requireNonNull(point));
    }

    @Override
    public ScratchColumn<T> normalise() {
        requireVectors("normalise");
        ScratchColumn<T> out = scratch.fresh(shape, size());
        scratch.run(axes() == 3 ? Kernel.NORMALISE_3 : Kernel.NORMALISE_2, out, loaded(), this, 0, 0, rows);
        return out;
    }

    @Override
    public Mask isLessThan(Column<T> other) {
        return less(loaded(), operand(other));
    }

    @Override
    public Mask isLessThan(T constant) {
        return less(loaded(), filled(shape, constant));
    }

    @Override
    public Mask isGreaterThan(Column<T> other) {
        return less(operand(other), loaded());
    }

    @Override
    public Mask isGreaterThan(T constant) {
        return less(filled(shape, constant), loaded());
    }

    @Override
    public ScratchColumn<T> gather(Indices picked) {
        return ((RowIndices) picked).gather(loaded());
    }

    @Override
    public void set(int row, T value) {
        requireWritable();
        Objects.checkIndex(row, rows);
        for (int axis = 0; axis < axes(); axis++) {
            word(axis, row, shape.word(value, axis));
        }
        if (narrow != null) {
            narrow.store(this, row, row + 1);
        }
    }

    @Override
    public ScratchColumn<T> set(Column<T> values) {
        requireWritable();
        ScratchColumn<T> source = operand(values);
        for (int axis = 0; axis < axes(); axis++) {
            MemorySegment.copy(source.memory(), source.start(axis), memory(), start(axis), 8L * rows);
        }
        return stored();
    }

    @Override
    public ScratchColumn<T> fill(T value) {
        return withConstant(Kernel.FILL, this, value);
    }

    @Override
    public ScratchColumn<T> setWhere(Mask where, Column<T> values) {
        return compute(Kernel.BLEND, operand(values), operand(MaskColumn.of(where)), 0);
    }

    @Override
    public ScratchColumn<T> fillWhere(Mask where, T value) {
        return withConstant(Kernel.BLEND_CONSTANT, operand(MaskColumn.of(where)), value);
    }

    @Override
    public ScratchColumn<T> add(Column<T> other) {
        return compute(Kernel.ADD, this, operand(other), 0);
    }

    @Override
    public ScratchColumn<T> subtract(Column<T> other) {
        return compute(Kernel.SUBTRACT, this, operand(other), 0);
    }

    @Override
    public ScratchColumn<T> addScaled(Column<T> other, Fix factor) {
        return compute(Kernel.ADD_SCALED, this, operand(other), factor.raw());
    }

    /** Divides each row in place by a whole number. */
    public ScratchColumn<T> divideByWhole(int[] divisors) {
        ScratchColumn<Fix> column = scratch.fresh(ColumnType.FIX, size());
        MemorySegment words = column.memory();
        long start = column.start(0);
        for (int row = 0, end = rows; row < end; row++) {
            words.set(Bytes.LONG, start + 8L * row, divisors[row] * Raw.ONE);
        }
        compute(Kernel.DIVIDE, this, column, 0);
        scratch.drop(column);
        return this;
    }

    private ScratchColumn<T> combine(Kernel kernel, Column<?> other) {
        return scratch.fresh(shape, size()).compute(kernel, loaded(), operand(other), 0);
    }

    private <U> ScratchColumn<T> combine(Kernel kernel, ColumnType<U> constantShape, U constant) {
        ScratchColumn<T> out = scratch.fresh(shape, size());
        ScratchColumn<U> constants = filled(constantShape, constant);
        out.compute(kernel, loaded(), constants, 0);
        scratch.drop(constants);
        return out;
    }

    private ScratchColumn<T> compute(Kernel kernel, ColumnSpan a, ColumnSpan b, long k) {
        prepare(kernel);
        for (int axis = 0; axis < axes(); axis++) {
            scratch.run(kernel, this, a, b, k, axis, rows);
        }
        return stored();
    }

    private ScratchColumn<T> withConstant(Kernel kernel, ColumnSpan operand, T constant) {
        prepare(kernel);
        for (int axis = 0; axis < axes(); axis++) {
            scratch.run(kernel, this, operand, operand, shape.word(constant, axis), axis, rows);
        }
        return stored();
    }

    private <U> ScratchColumn<U> filled(ColumnType<U> constantShape, U constant) {
        return scratch.fresh(constantShape, size()).fill(constant);
    }

    /** A null point is the origin. */
    private ScratchColumn<Fix> distanceInto(ScratchColumn<Fix> out, @Nullable T point) {
        ScratchColumn<T> to = scratch.fresh(shape, 1);
        for (int axis = 0; axis < axes(); axis++) {
            to.word(axis, 0, point == null ? 0 : shape.word(point, axis));
        }
        scratch.run(axes() == 3 ? Kernel.DISTANCE_3 : Kernel.DISTANCE_2, out, loaded(), to, 0, 0, rows);
        scratch.drop(to);
        return out;
    }

    private Mask less(ColumnSpan a, ColumnSpan b) {
        requireFixedPoint();
        if (axes() > 1) {
            throw new UnsupportedOperationException(
                    "A column of " + shape + " has no order. Compare an axis or the length.");
        }
        return scratch.fresh(ColumnType.WHOLE, size())
                .compute(Kernel.LESS, a, b, 0)
                .asMask();
    }

    private ScratchColumn<Fix> axis(int axis, String name) {
        if (axes() == 1 || axis >= axes()) {
            throw new UnsupportedOperationException("A column of " + shape + " has no axis " + name);
        }
        ScratchColumn<Fix> part = scratch.wrap(ColumnType.FIX, memory(), start(axis), 0, size(), writable);
        part.narrow = narrow == null ? null : narrow.axis(axis);
        return part;
    }

    private <U> ScratchColumn<U> operand(Column<U> other) {
        Scratch.requireSameSize(this, other);
        return ((ScratchColumn<U>) other).loaded();
    }

    /** Makes this column ready to be a kernel's output. */
    private void prepare(Kernel kernel) {
        requireWritable();
        if (kernel != Kernel.FILL && kernel != Kernel.BLEND && kernel != Kernel.BLEND_CONSTANT) {
            requireFixedPoint();
        }
        loaded();
    }

    private ScratchColumn<T> loaded() {
        if (narrow != null) {
            narrow.load(this, 0, size());
        }
        return this;
    }

    private ScratchColumn<T> stored() {
        if (narrow != null) {
            narrow.store(this, 0, rows);
        }
        return this;
    }

    private void requireFixedPoint() {
        if (holdsDoubles()) {
            throw new UnsupportedOperationException(
                    "A column of Double has no arithmetic. Use get and set, or compute in the job.");
        }
    }

    private void requireVectors(String operation) {
        if (axes() == 1) {
            throw new UnsupportedOperationException(
                    operation + " needs a column of vectors, and this is one of " + shape);
        }
    }

    private void requireWritable() {
        scratch.requireUnshared();
        if (size() >= 0 && !writable) {
            throw new IllegalStateException("This column is read-only. Take the component's Mut.Columns to write it.");
        }
    }
}
