package dev.shoal.grouping;

import dev.shoal.column.Column;
import dev.shoal.query.LoopPosition;
import dev.shoal.scratch.FloatColumn;
import dev.shoal.scratch.InterleavedColumn;
import dev.shoal.scratch.PackedColumns;
import dev.shoal.scratch.RegisterArrays;
import dev.shoal.scratch.ScratchColumn;
import dev.shoal.world.Groups;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Brings each entity of a chunk its group's row of a column. Columns that a job announces are fetched together. */
public final class Gathers {
    private final LoopPosition loop;
    private final List<ScratchColumn<?>> announced = new ArrayList<>();
    private final List<FloatColumn<?>> announcedFloats = new ArrayList<>();
    /** The groups of the announced columns. */
    private @Nullable Grouping together;

    private boolean fetchedFloats;

    /** A bit for each fetched array of floats that a gather has taken. */
    private int takenAxes;

    public Gathers(LoopPosition loop) {
        this.loop = loop;
    }

    public void begin() {
        announced.clear();
        announcedFloats.clear();
        together = null;
        fetchedFloats = false;
        takenAxes = 0;
    }

    public void announce(Groups groups, Column<?> column) {
        together = together == null ? (Grouping) groups : together;
        if (groups.equals(together) && column instanceof FloatColumn<?> floats) {
            announcedFloats.add(floats);
        } else if (groups.equals(together)) {
            announced.add((ScratchColumn<?>) column);
        }
    }

    /** Fills as many of the arrays as the column has axes, and returns a bound on the size of the values. */
    public double gather(Grouping grouping, ScratchColumn<?> column, double[] x, double[] y, double[] z) {
        Objects.checkIndex(grouping.count() - 1, column.size());
        int first = grouping.firstIndexOf(loop);
        int rows = loop.size();
        int axes = column.axes();
        int half = pack(grouping, column);
        if (half >= 0) {
            grouping.packed.gather(half, grouping.groups, first, rows, x, y, z);
            return grouping.packed.bound(half);
        }
        if (column.holdsDoubles()) {
            for (int row = 0; row < rows; row++) {
                x[row] = Double.longBitsToDouble(column.word(0, grouping.groups[first + row]));
            }
            return 0;
        }
        InterleavedColumn interleaved = column.interleaved();
        if (interleaved == null) {
            throw new IllegalStateException("Lanes gather only from a column that @Before made");
        }
        if (axes == 3) {
            gatherSolid(interleaved.words(), grouping.groups, first, rows, x, y, z);
        }
        for (int axis = 0; axis < axes && axes < 3; axis++) {
            gatherAxis(interleaved.words(), axis, axes, grouping.groups, first, rows, axis == 0 ? x : y);
        }
        return interleaved.bound();
    }

    /** Fills as many of the slots of {@link RegisterArrays#floats} as the column has axes. A slot may have another array afterwards. */
    public void gather(Grouping grouping, FloatColumn<?> column, int x, int y, int z) {
        Objects.checkIndex(grouping.count() - 1, column.size());
        int first = grouping.firstIndexOf(loop);
        RegisterArrays registers = loop.scratch().registers();
        int place = fetchFloats(grouping, first, column);
        for (int axis = 0; axis < column.axes(); axis++) {
            int slot = axis == 0 ? x : axis == 1 ? y : z;
            if (place >= 0 && (takenAxes >> (place + axis) & 1) == 0) {
                takenAxes |= 1 << (place + axis);
                registers.exchange(place + axis, slot);
            } else {
                gatherFloats(
                        column.array(axis),
                        grouping.groups,
                        first,
                        loop.size(),
                        registers.floats(0)[slot]);
            }
        }
    }

    /** Fetches the announced columns of floats, and returns the place of this one's first axis, or -1 if it is not among them. */
    private int fetchFloats(Grouping grouping, int first, FloatColumn<?> column) {
        if (!grouping.equals(together) || announcedFloats.size() < 2) {
            return -1;
        }
        if (!fetchedFloats) {
            grouping.packedFloats.pack(announcedFloats, grouping.count());
            grouping.packedFloats.fetch(
                    grouping.groups,
                    first,
                    loop.size(),
                    loop.scratch().registers().fetchedFloats());
            fetchedFloats = true;
        }
        return grouping.packedFloats.firstAxisOf(column);
    }

    /** Packs the announced columns, and returns this column's {@link PackedColumns#firstHalfOf first half}, or -1 if it is not among them. */
    private int pack(Grouping grouping, ScratchColumn<?> column) {
        if (!grouping.equals(together) || announced.size() < 2) {
            return -1;
        }
        grouping.packed.pack(announced, grouping.count());
        return grouping.packed.firstHalfOf(column);
    }

    private static void gatherFloats(float[] values, int[] picks, int first, int rows, float[] out) {
        for (int row = 0; row < rows; row++) {
            out[row] = values[picks[first + row]];
        }
    }

    private static void gatherSolid(
            long[] values, int[] picks, int first, int rows, double[] x, double[] y, double[] z) {
        for (int row = 0; row < rows; row++) {
            int at = 3 * picks[first + row];
            double last = (double) values[at + 2];
            x[row] = (double) values[at];
            y[row] = (double) values[at + 1];
            z[row] = last;
        }
    }

    private static void gatherAxis(long[] values, int axis, int axes, int[] picks, int first, int rows, double[] out) {
        for (int row = 0; row < rows; row++) {
            out[row] = (double) values[axes * picks[first + row] + axis];
        }
    }
}
