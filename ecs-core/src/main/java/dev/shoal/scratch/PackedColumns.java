package dev.shoal.scratch;

import dev.shoal.simd.WordTransposer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.function.IntConsumer;

/**
 * Packs shared fixed-point columns into {@link GroupCacheLines}, for a vectorised job that gathers from several of them. Each axis
 * of a column takes one <i>half</i>, which is 32 bits of a word. Only the first column that a chunk gathers then
 * has to wait for the lines.
 */
public final class PackedColumns {
    /** The axes that a line holds. */
    private static final int MAX_HALVES = 12;

    /** This many lines stay in the L1 cache while each of their words is written. */
    private static final int BATCH = 256;

    private final GroupCacheLines lines;
    private final WordTransposer transposer;
    private final List<ScratchColumn<?>> columnOfHalf = new ArrayList<>();

    /** Per first half of a column: a bound on its values. No value's magnitude exceeds it plus one. */
    private final AtomicLongArray bits = new AtomicLongArray(MAX_HALVES);

    private final SharedBatches batches = new SharedBatches();
    private final IntConsumer copyBatch = this::copy;
    private int groups;

    public PackedColumns(GroupCacheLines lines, WordTransposer transposer) {
        this.lines = lines;
        this.transposer = transposer;
    }

    public boolean isCurrent() {
        return batches.hasBegun();
    }

    public void expire() {
        batches.reset();
    }

    /** Packs the first {@code rows} rows of the columns that fit, once. Every thread that calls it meanwhile takes a share. The columns must not change. */
    public void pack(List<ScratchColumn<?>> columns, int rows) {
        if (!batches.hasBegun()) {
            begin(columns, rows);
        }
        batches.finish(copyBatch);
    }

    /** The half with a column's first axis, or -1 if it is not here or has a value beyond 32 bits. */
    public int firstHalfOf(ScratchColumn<?> column) {
        int first = columnOfHalf.indexOf(column);
        return first >= 0 && bound(first) <= 0x1p31 ? first : -1;
    }

    /** No value of the column that begins at this half is larger in size. */
    public double bound(int firstHalf) {
        return (double) bits.get(firstHalf) + 1;
    }

    /** Fills an array for each axis of the column that begins at a half, from the lines of the picked groups. */
    public void gather(int firstHalf, int[] picks, int first, int rows, double[] x, double[] y, double[] z) {
        transposer.gather(lines.all(), firstHalf, picks, first, rows, x, y, z);
    }

    private synchronized void begin(List<ScratchColumn<?>> columns, int rows) {
        if (!batches.hasBegun()) {
            choose(columns, rows);
            lines.reserve(rows, 0);
            groups = rows;
            batches.begin(Math.ceilDiv(rows, BATCH));
        }
    }

    private void choose(List<ScratchColumn<?>> columns, int rows) {
        columnOfHalf.clear();
        for (int i = 0; i < columns.size(); i++) {
            ScratchColumn<?> column = columns.get(i);
            if (column.isShared()
                    && !column.holdsDoubles()
                    && column.size() >= rows
                    && columnOfHalf.size() + column.axes() <= MAX_HALVES) {
                for (int axis = 0; axis < column.axes(); axis++) {
                    bits.set(columnOfHalf.size(), 0);
                    columnOfHalf.add(column);
                }
            }
        }
    }

    private void copy(int batch) {
        int from = batch * BATCH;
        for (int half = 0;
                half < columnOfHalf.size();
                half += columnOfHalf.get(half).axes()) {
            long bound =
                    transposer.toInts(columnOfHalf.get(half), from, Math.min(BATCH, groups - from), lines.all(), half);
            bits.accumulateAndGet(half, bound, (a, b) -> a | b);
        }
    }
}
