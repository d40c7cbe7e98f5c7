package dev.shoal.simd;

import dev.shoal.raw.Bytes;
import java.lang.foreign.MemorySegment;
import java.nio.ByteOrder;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * Vector kernels for floats, for what the JIT does not vectorise by itself. They work with vectors of any width. Those that do not do all their rows
 * return how many of the first they did: none without the Vector API, or until the JIT has compiled them.
 */
public final class FloatVectors {
    private static final int STORE = 0;
    private static final int CELLS = 1;

    /** Below this, adding {@link Vectors#ROUNDER} rounds a float to a whole number. */
    private static final int MAX_CELL = 1 << 21;

    private final boolean usable;
    private final JitWarmUp warmUp;

    /** One axis of a grid: the cell of a coordinate is its quotient by {@code size}, rounded down, and the box has {@code side} cells from {@code least} on. */
    public record Axis(float size, long least, int side) {}

    FloatVectors(JitWarmUp.Machine machine, int laneCount) {
        usable = laneCount > 0;
        warmUp = machine.warmUpOf(FloatVectors.class, 2, 2 * laneCount);
    }

    /** Stores floats, with each NaN as the one of {@link Float#floatToIntBits}. */
    public int store(float[] values, MemorySegment block, long start, int rows) {
        for (int probe; usable && (probe = warmUp.probeRows(STORE, rows)) > 0; ) {
            long began = warmUp.now();
            Vectors.store(values, block, start, probe);
            warmUp.probed(STORE, probe, began);
        }
        return usable && warmUp.isWarm(STORE) ? Vectors.store(values, block, start, rows) : 0;
    }

    /**
     * Sets each key to itself times {@code scale}, plus the place of its row's cell in the box. It does all the rows or none, and returns -1 if it did
     * and one lies outside the box. It may write to {@code spare}.
     */
    public int addCells(MemorySegment block, long start, int rows, Axis axis, int scale, int[] keys, int[] spare) {
        for (int probe; usable && (probe = warmUp.probeRows(CELLS, rows)) > 0; ) {
            long began = warmUp.now();
            Vectors.addCells(block, start, probe, axis, scale, spare);
            warmUp.probed(CELLS, probe, began);
        }
        if (!usable || !warmUp.isWarm(CELLS) || Math.abs(axis.least) + axis.side > MAX_CELL) {
            return 0;
        }
        int whole = rows & -Vectors.LANES;
        boolean inside = Vectors.addCells(block, start, whole, axis, scale, keys);
        for (int row = whole; row < rows; row++) {
            double cell = Math.floor(block.get(Bytes.FLOAT, start + 4L * row) / axis.size) - (double) axis.least;
            inside &= cell >= 0 && cell < axis.side;
            keys[row] = keys[row] * scale + (int) cell;
        }
        return inside ? rows : -1;
    }

    /** Only loaded where the Vector API is present. */
    private static final class Vectors {
        private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
        private static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);
        private static final int LANES = FLOATS.length();
        private static final ByteOrder ORDER = ByteOrder.LITTLE_ENDIAN;
        private static final float ROUNDER = 0x1.8p23f;

        static int store(float[] values, MemorySegment block, long start, int rows) {
            MemorySegment memory = ColumnSpan.requireNative(block);
            int end = FLOATS.loopBound(rows);
            for (int row = 0; row < end; row += LANES) {
                FloatVector value = FloatVector.fromArray(FLOATS, values, row);
                value.blend(Float.NaN, value.compare(VectorOperators.NE, value))
                        .intoMemorySegment(memory, start + 4L * row, ORDER);
            }
            return end;
        }

        /** A quotient that is too large or is NaN has bits far from the rounder's, so its cell is outside the box. */
        static boolean addCells(MemorySegment block, long start, int rows, Axis axis, int scale, int[] keys) {
            MemorySegment memory = ColumnSpan.requireNative(block);
            float size = axis.size;
            // The reciprocal of a power of two is exact, and a product is faster than a quotient.
            float reciprocal = 1 / size;
            boolean exact = Math.scalb(1f, Math.getExponent(size)) == size;
            int origin = Float.floatToRawIntBits(ROUNDER) + (int) axis.least;
            int last = axis.side - 1;
            IntVector signs = IntVector.zero(INTS);
            for (int row = 0; row < rows; row += LANES) {
                FloatVector values = FloatVector.fromMemorySegment(FLOATS, memory, start + 4L * row, ORDER);
                FloatVector quotient = values.mul(reciprocal);
                if (!exact) {
                    quotient = values.div(size);
                }
                FloatVector nearest = quotient.add(ROUNDER);
                IntVector cell = nearest.blend(nearest.sub(1), quotient.lt(nearest.sub(ROUNDER)))
                        .reinterpretAsInts()
                        .sub(origin);
                signs = signs.or(cell).or(IntVector.broadcast(INTS, last).sub(cell));
                IntVector.fromArray(INTS, keys, row).mul(scale).add(cell).intoArray(keys, row);
            }
            return signs.reduceLanes(VectorOperators.OR) >= 0;
        }
    }
}
