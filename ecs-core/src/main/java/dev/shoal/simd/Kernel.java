package dev.shoal.simd;

import dev.shoal.raw.Raw;

/**
 * The definition of each column operation, over the rows {@code from} to {@code to} of one axis. Each has a loop of
 * its own, so that the JIT compiles it apart from the others.
 */
public enum Kernel {
    /** {@code out = k}. */
    FILL {
        @Override
        void run(Span out, Span a, Span b, long k, int axis, int from, int to) {
            for (int row = from; row < to; row++) {
                out.word(axis, row, k);
            }
        }
    },
    ADD {
        @Override
        void run(Span out, Span a, Span b, long k, int axis, int from, int to) {
            for (int row = from; row < to; row++) {
                out.word(axis, row, Raw.add(a.word(axis, row), b.word(axis, row)));
            }
        }
    },
    SUBTRACT {
        @Override
        void run(Span out, Span a, Span b, long k, int axis, int from, int to) {
            for (int row = from; row < to; row++) {
                out.word(axis, row, Raw.subtract(a.word(axis, row), b.word(axis, row)));
            }
        }
    },
    MULTIPLY {
        @Override
        void run(Span out, Span a, Span b, long k, int axis, int from, int to) {
            for (int row = from; row < to; row++) {
                out.word(axis, row, Raw.multiply(a.word(axis, row), b.word(axis, row)));
            }
        }
    },
    DIVIDE {
        @Override
        void run(Span out, Span a, Span b, long k, int axis, int from, int to) {
            for (int row = from; row < to; row++) {
                out.word(axis, row, Raw.divide(a.word(axis, row), b.word(axis, row)));
            }
        }
    },
    /** {@code out = a + b * k}. */
    ADD_SCALED {
        @Override
        void run(Span out, Span a, Span b, long k, int axis, int from, int to) {
            for (int row = from; row < to; row++) {
                out.word(axis, row, Raw.add(a.word(axis, row), Raw.multiply(b.word(axis, row), k)));
            }
        }
    },
    MIN {
        @Override
        void run(Span out, Span a, Span b, long k, int axis, int from, int to) {
            for (int row = from; row < to; row++) {
                out.word(axis, row, Math.min(a.word(axis, row), b.word(axis, row)));
            }
        }
    },
    MAX {
        @Override
        void run(Span out, Span a, Span b, long k, int axis, int from, int to) {
            for (int row = from; row < to; row++) {
                out.word(axis, row, Math.max(a.word(axis, row), b.word(axis, row)));
            }
        }
    },
    /** {@code out = a < b ? -1 : 0}. */
    LESS {
        @Override
        void run(Span out, Span a, Span b, long k, int axis, int from, int to) {
            for (int row = from; row < to; row++) {
                out.word(axis, row, a.word(axis, row) < b.word(axis, row) ? -1 : 0);
            }
        }
    },
    /** {@code out = a} where the mask {@code b} is set. */
    BLEND {
        @Override
        void run(Span out, Span a, Span b, long k, int axis, int from, int to) {
            for (int row = from; row < to; row++) {
                long old = out.word(axis, row);
                out.word(axis, row, old ^ ((old ^ a.word(axis, row)) & b.word(axis, row)));
            }
        }
    },
    /** Reads every axis of {@code a}. */
    LENGTH {
        @Override
        void run(Span out, Span a, Span b, long k, int axis, int from, int to) {
            for (int row = from; row < to; row++) {
                long z = a.axes() == 3 ? a.word(2, row) : 0;
                out.word(0, row, Raw.length(Raw.squares((double) a.word(0, row), (double) a.word(1, row), (double) z)));
            }
        }
    },
    /** Reads and writes every axis. */
    NORMALISE {
        @Override
        void run(Span out, Span a, Span b, long k, int axis, int from, int to) {
            boolean solid = a.axes() == 3;
            for (int row = from; row < to; row++) {
                double x = (double) a.word(0, row);
                double y = (double) a.word(1, row);
                double z = solid ? (double) a.word(2, row) : 0;
                double factor = Raw.normaliser(Raw.squares(x, y, z));
                out.word(0, row, Raw.round(x * factor));
                out.word(1, row, Raw.round(y * factor));
                if (solid) {
                    out.word(2, row, Raw.round(z * factor));
                }
            }
        }
    };

    abstract void run(Span out, Span a, Span b, long k, int axis, int from, int to);
}
