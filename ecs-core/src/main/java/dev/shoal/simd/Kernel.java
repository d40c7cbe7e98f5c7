package dev.shoal.simd;

import dev.shoal.raw.Raw;

/**
 * The scalar definition of each column operation, over some rows of one axis. Each has a loop of its own, so that the
 * JIT compiles it apart from the others. The loops count from zero, because from any other start the JIT keeps every
 * bounds check.
 */
public enum Kernel {
    /** {@code out = k}. It has no vector kernel: the JIT vectorises this loop as well by itself. */
    FILL {
        @Override
        void run(ColumnSpan out, ColumnSpan a, ColumnSpan b, long k, int axis, int from, int rows) {
            AxisSlice result = out.strip(axis, from);
            for (int row = 0; row < rows; row++) {
                result.set(row, k);
            }
        }
    },
    ADD {
        @Override
        void run(ColumnSpan out, ColumnSpan a, ColumnSpan b, long k, int axis, int from, int rows) {
            AxisSlice result = out.strip(axis, from);
            AxisSlice x = a.strip(axis, from);
            AxisSlice y = b.strip(axis, from);
            for (int row = 0; row < rows; row++) {
                result.set(row, Raw.add(x.get(row), y.get(row)));
            }
        }
    },
    /** {@code out = a - k}. */
    SUBTRACT_CONSTANT {
        @Override
        void run(ColumnSpan out, ColumnSpan a, ColumnSpan b, long k, int axis, int from, int rows) {
            AxisSlice result = out.strip(axis, from);
            AxisSlice x = a.strip(axis, from);
            for (int row = 0; row < rows; row++) {
                result.set(row, Raw.subtract(x.get(row), k));
            }
        }
    },

    SUBTRACT {
        @Override
        void run(ColumnSpan out, ColumnSpan a, ColumnSpan b, long k, int axis, int from, int rows) {
            AxisSlice result = out.strip(axis, from);
            AxisSlice x = a.strip(axis, from);
            AxisSlice y = b.strip(axis, from);
            for (int row = 0; row < rows; row++) {
                result.set(row, Raw.subtract(x.get(row), y.get(row)));
            }
        }
    },
    MULTIPLY {
        @Override
        void run(ColumnSpan out, ColumnSpan a, ColumnSpan b, long k, int axis, int from, int rows) {
            AxisSlice result = out.strip(axis, from);
            AxisSlice x = a.strip(axis, from);
            AxisSlice y = b.strip(axis, from);
            for (int row = 0; row < rows; row++) {
                result.set(row, Raw.multiply(x.get(row), y.get(row)));
            }
        }
    },
    DIVIDE {
        @Override
        void run(ColumnSpan out, ColumnSpan a, ColumnSpan b, long k, int axis, int from, int rows) {
            AxisSlice result = out.strip(axis, from);
            AxisSlice x = a.strip(axis, from);
            AxisSlice y = b.strip(axis, from);
            for (int row = 0; row < rows; row++) {
                result.set(row, Raw.divide(x.get(row), y.get(row)));
            }
        }
    },
    /** {@code out = a + b * k}. */
    ADD_SCALED {
        @Override
        void run(ColumnSpan out, ColumnSpan a, ColumnSpan b, long k, int axis, int from, int rows) {
            AxisSlice result = out.strip(axis, from);
            AxisSlice x = a.strip(axis, from);
            AxisSlice y = b.strip(axis, from);
            for (int row = 0; row < rows; row++) {
                result.set(row, Raw.add(x.get(row), Raw.multiply(y.get(row), k)));
            }
        }
    },
    MIN {
        @Override
        void run(ColumnSpan out, ColumnSpan a, ColumnSpan b, long k, int axis, int from, int rows) {
            AxisSlice result = out.strip(axis, from);
            AxisSlice x = a.strip(axis, from);
            AxisSlice y = b.strip(axis, from);
            for (int row = 0; row < rows; row++) {
                result.set(row, Math.min(x.get(row), y.get(row)));
            }
        }
    },
    MAX {
        @Override
        void run(ColumnSpan out, ColumnSpan a, ColumnSpan b, long k, int axis, int from, int rows) {
            AxisSlice result = out.strip(axis, from);
            AxisSlice x = a.strip(axis, from);
            AxisSlice y = b.strip(axis, from);
            for (int row = 0; row < rows; row++) {
                result.set(row, Math.max(x.get(row), y.get(row)));
            }
        }
    },
    /** {@code out = a < b ? -1 : 0}. */
    LESS {
        @Override
        void run(ColumnSpan out, ColumnSpan a, ColumnSpan b, long k, int axis, int from, int rows) {
            AxisSlice result = out.strip(axis, from);
            AxisSlice x = a.strip(axis, from);
            AxisSlice y = b.strip(axis, from);
            for (int row = 0; row < rows; row++) {
                result.set(row, x.get(row) < y.get(row) ? -1 : 0);
            }
        }
    },
    /** {@code out = a} where the mask {@code b} is set. */
    BLEND {
        @Override
        void run(ColumnSpan out, ColumnSpan a, ColumnSpan b, long k, int axis, int from, int rows) {
            AxisSlice result = out.strip(axis, from);
            AxisSlice x = a.strip(axis, from);
            AxisSlice y = b.strip(axis, from);
            for (int row = 0; row < rows; row++) {
                result.set(row, (x.get(row) & y.get(row)) | (result.get(row) & ~y.get(row)));
            }
        }
    },
    /** {@code out = k} where the mask {@code b} is set. */
    BLEND_CONSTANT {
        @Override
        void run(ColumnSpan out, ColumnSpan a, ColumnSpan b, long k, int axis, int from, int rows) {
            AxisSlice result = out.strip(axis, from);
            AxisSlice y = b.strip(axis, from);
            for (int row = 0; row < rows; row++) {
                result.set(row, (k & y.get(row)) | (result.get(row) & ~y.get(row)));
            }
        }
    },

    /** From 2 axes to the point in the first row of {@code b}. */
    DISTANCE_2 {
        @Override
        void run(ColumnSpan out, ColumnSpan a, ColumnSpan b, long k, int axis, int from, int rows) {
            AxisSlice result = out.strip(0, from);
            AxisSlice x = a.strip(0, from);
            AxisSlice y = a.strip(1, from);
            long toX = b.word(0, 0);
            long toY = b.word(1, 0);
            for (int row = 0; row < rows; row++) {
                result.set(row, Raw.length(Raw.squares((double) Raw.subtract(x.get(row), toX), (double)
                        Raw.subtract(y.get(row), toY))));
            }
        }
    },
    /** The same for 3 axes. */
    DISTANCE_3 {
        @Override
        void run(ColumnSpan out, ColumnSpan a, ColumnSpan b, long k, int axis, int from, int rows) {
            AxisSlice result = out.strip(0, from);
            AxisSlice x = a.strip(0, from);
            AxisSlice y = a.strip(1, from);
            AxisSlice z = a.strip(2, from);
            long toX = b.word(0, 0);
            long toY = b.word(1, 0);
            long toZ = b.word(2, 0);
            for (int row = 0; row < rows; row++) {
                result.set(
                        row,
                        Raw.length(Raw.squares(
                                (double) Raw.subtract(x.get(row), toX), (double) Raw.subtract(y.get(row), toY), (double)
                                        Raw.subtract(z.get(row), toZ))));
            }
        }
    },
    /** Reads and writes 2 axes. */
    NORMALISE_2 {
        @Override
        void run(ColumnSpan out, ColumnSpan a, ColumnSpan b, long k, int axis, int from, int rows) {
            AxisSlice inX = a.strip(0, from);
            AxisSlice inY = a.strip(1, from);
            AxisSlice outX = out.strip(0, from);
            AxisSlice outY = out.strip(1, from);
            for (int row = 0; row < rows; row++) {
                double x = (double) inX.get(row);
                double y = (double) inY.get(row);
                double factor = Raw.normaliser(Raw.squares(x, y));
                outX.set(row, Raw.round(x * factor));
                outY.set(row, Raw.round(y * factor));
            }
        }
    },
    /** Reads and writes 3 axes. */
    NORMALISE_3 {
        @Override
        void run(ColumnSpan out, ColumnSpan a, ColumnSpan b, long k, int axis, int from, int rows) {
            AxisSlice inX = a.strip(0, from);
            AxisSlice inY = a.strip(1, from);
            AxisSlice inZ = a.strip(2, from);
            AxisSlice outX = out.strip(0, from);
            AxisSlice outY = out.strip(1, from);
            AxisSlice outZ = out.strip(2, from);
            for (int row = 0; row < rows; row++) {
                double x = (double) inX.get(row);
                double y = (double) inY.get(row);
                double z = (double) inZ.get(row);
                double factor = Raw.normaliser(Raw.squares(x, y, z));
                outX.set(row, Raw.round(x * factor));
                outY.set(row, Raw.round(y * factor));
                outZ.set(row, Raw.round(z * factor));
            }
        }
    };

    abstract void run(ColumnSpan out, ColumnSpan a, ColumnSpan b, long k, int axis, int from, int rows);
}
