package dev.shoal.runtime;

import static java.util.Objects.requireNonNull;

import dev.shoal.column.Column;
import dev.shoal.grouping.Gathers;
import dev.shoal.grouping.Grouping;
import dev.shoal.layout.Layout;
import dev.shoal.raw.Bytes;
import dev.shoal.raw.Raw;
import dev.shoal.scratch.FloatColumn;
import dev.shoal.scratch.LaneTransfers;
import dev.shoal.scratch.RegisterArrays;
import dev.shoal.scratch.ScratchColumn;
import dev.shoal.world.Groups;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/**
 * One thread's arrays for a vectorised job, with the methods that load and store them. Each element, or <i>lane</i>,
 * holds one number of one entity.
 *
 * <p>Each method that fills arrays returns a bound on the magnitude of what it put there. From those bounds, generated
 * code proves that every step was exact before it stores anything.
 */
public final class Registers {
    /** With fewer rows, a loop of calls is faster. */
    private static final int MIN_ROWS = 12;

    /** After a chunk whose values were out of range, this many more go straight to the job's scalar method. */
    private static final int CHUNKS_TO_REST = 15;

    private static final double[] ZEROS = new double[Layout.CHUNK_ROWS];

    private static final float[] FLOAT_ZEROS = new float[Layout.CHUNK_ROWS];

    private final Loop loop;
    private final Gathers gathers;
    /** A stage has fewer than this many operands. */
    private static final int MAX_OPERANDS = 128;

    private final double[] operands = new double[MAX_OPERANDS];
    private final long[] longOperands = new long[MAX_OPERANDS];
    private final MemorySegment[] blockOperands = new MemorySegment[MAX_OPERANDS];
    private double[][] arrays = new double[0][];
    private float[][] floats = new float[0][];
    private long[][] longs = new long[0][];
    private int rows;
    private int resting;

    /** One loop of a job, which takes its arrays and operands from the registers. */
    @FunctionalInterface
    public interface Stage {
        void run(Registers lanes);
    }

    Registers(Loop loop) {
        this.loop = loop;
        gathers = new Gathers(loop);
    }

    /** For generated code of {@link Format} 1. */
    public boolean begin(int slots) {
        return begin(slots, 0, 0, false);
    }

    /** Returns whether to try the loop's chunk in lanes. A job that skips what checked mode would check does not run in them there. */
    public boolean begin(int doubleSlots, int floatSlots, int longSlots, boolean skipsChecks) {
        rows = loop.size();
        if (rows < MIN_ROWS || resting > 0 || loop.isHeard() || (skipsChecks && Raw.CHECKED)) {
            resting = Math.max(0, resting - 1);
            return false;
        }
        RegisterArrays registers = loop.scratch().registers();
        arrays = registers.doubles(doubleSlots);
        floats = registers.floats(floatSlots);
        longs = registers.longs(longSlots);
        gathers.begin();
        return true;
    }

    /** Ends a chunk, and returns {@code stored}: whether the results were exact and have been stored. */
    public boolean end(boolean stored) {
        if (stored) {
            loop.countChunkInLanes();
        }
        resting = stored || Raw.EAGER ? 0 : CHUNKS_TO_REST;
        return stored;
    }

    public int rows() {
        return rows;
    }

    public double[] array(int slot) {
        return arrays[slot];
    }

    public float[] floats(int slot) {
        return floats[slot];
    }

    public long[] longs(int slot) {
        return longs[slot];
    }

    /** Sets a value that is the same in every lane, for the next stage. */
    public void operand(int index, double value) {
        operands[index] = value;
    }

    public double operand(int index) {
        return operands[index];
    }

    public float floatOperand(int index) {
        return (float) operands[index];
    }

    public void longOperand(int index, long value) {
        longOperands[index] = value;
    }

    public long longOperand(int index) {
        return longOperands[index];
    }

    @SuppressWarnings({"ReferenceEquality", "MemorySegmentReferenceEquality"
    }) // Storing a reference can cost a memory fence, and most stages take the same block.
    public void blockOperand(int index, MemorySegment block) {
        if (blockOperands[index] != block) {
            blockOperands[index] = block;
        }
    }

    public MemorySegment blockOperand(int index) {
        return blockOperands[index];
    }

    /**
     * Runs a stage. All stages share this call site, so the JIT compiles each apart. If the stages of a long job were
     * inlined into one method, they would take seconds to compile and would run slower.
     */
    public void run(Stage stage) {
        stage.run(this);
    }

    /** The memory of a component in the chunk, for the methods that read one lane of it. */
    public MemorySegment block(Place place) {
        return requireNonNull(place.memory);
    }

    public static int readInt(MemorySegment block, int offset, int row) {
        return block.get(Bytes.INT, offset + 4L * row);
    }

    public static long readLong(MemorySegment block, int offset, int row) {
        return block.get(Bytes.LONG, offset + 8L * row);
    }

    /** The least whole sum of squares whose length is at least {@code length}, a word in a double. */
    public static double squaresToReach(double length) {
        return Raw.squaresToReach(length);
    }

    public double boundOfInts(Place place, int offset) {
        return loop.scratch().kernels.converter.magnitudeBits(block(place), offset, rows) + 1.0;
    }

    public double load(Place place, int offset, int sizeBytes, double[] out) {
        return (double) loop.scratch().transfers().load(block(place), offset, sizeBytes, out, rows) + 1;
    }

    /** Returns zero, as do all the methods that fill arrays with floating point. */
    public double loadFloating(Place place, int offset, float[] out) {
        MemorySegment.copy(block(place), Bytes.FLOAT, offset, out, 0, rows);
        return 0;
    }

    public double loadFloating(Place place, int offset, double[] out) {
        MemorySegment.copy(block(place), Bytes.DOUBLE, offset, out, 0, rows);
        return 0;
    }

    public void store(Place place, int offset, int sizeBytes, double[] values) {
        loop.scratch().transfers().store(block(place), offset, sizeBytes, values, rows);
    }

    public void store(Place place, int offset, int sizeBytes, long[] values) {
        LaneTransfers.store(block(place), offset, sizeBytes, values, rows);
    }

    public void storeFloating(Place place, int offset, float[] values) {
        loop.scratch().transfers().storeFloats(block(place), offset, values, rows);
    }

    public void storeFloating(Place place, int offset, double[] values) {
        LaneTransfers.storeDoubles(block(place), offset, values, rows);
    }

    /** One if some word does not fit a narrow field, and else zero. */
    public double overflows(double[] words, double bound) {
        return bound <= Integer.MAX_VALUE || LaneTransfers.fitInts(words, rows) ? 0 : 1;
    }

    public double overflows(long[] words) {
        return LaneTransfers.fitInts(words, rows) ? 0 : 1;
    }

    /** Takes each lane from {@code ifSet} where the mask is one, and from {@code ifClear} where it is zero. */
    public double select(float[] mask, float[] ifSet, float[] ifClear, float[] out) {
        loop.scratch().blender().select(mask, ifSet, ifClear, out, 0, rows);
        return 0;
    }

    public double select(double[] mask, double[] ifSet, double[] ifClear, double[] out) {
        loop.scratch().blender().select(mask, ifSet, ifClear, out, rows);
        return 0;
    }

    /** Each entity's position in the loop. */
    public double index(double[] out) {
        for (int row = 0; row < rows; row++) {
            out[row] = loop.firstIndex() + row;
        }
        return loop.firstIndex() + rows;
    }

    /** Each entity's group. This and the gathers throw if the chunk was not grouped. */
    public double group(Groups groups, double[] out) {
        Grouping grouping = (Grouping) groups;
        int first = grouping.firstIndexOf(loop);
        int[] groupOfEntity = grouping.groupOfEntity();
        for (int row = 0; row < rows; row++) {
            out[row] = groupOfEntity[first + row];
        }
        return groups.count();
    }

    /** The size of each entity's group in {@code groups}, as {@code sized} has it. */
    public double size(Groups groups, Groups sized, double[] out) {
        Grouping grouping = (Grouping) groups;
        int first = grouping.firstIndexOf(loop);
        int[] groupOfEntity = grouping.groupOfEntity();
        int bits = 0;
        for (int row = 0; row < rows; row++) {
            int size = sized.size(groupOfEntity[first + row]);
            bits |= size;
            out[row] = size;
        }
        return bits;
    }

    /** Tells of a gather to come. Returns zero. */
    public double announce(Groups groups, Column<?> column) {
        gathers.announce(groups, column);
        return 0;
    }

    public double gather(Groups groups, Column<?> column, double[] x) {
        return gather(groups, column, x, x, x);
    }

    public double gather(Groups groups, Column<?> column, double[] x, double[] y) {
        return gather(groups, column, x, y, y);
    }

    public double gather(Groups groups, Column<?> column, double[] x, double[] y, double[] z) {
        return gathers.gather((Grouping) groups, (ScratchColumn<?>) column, x, y, z);
    }

    /** Takes the slots of three axes, the last repeated if there are fewer. Those slots may have other arrays afterwards. */
    public void gatherFloats(Groups groups, Column<?> column, int x, int y, int z) {
        gathers.gather((Grouping) groups, (FloatColumn<?>) column, x, y, z);
    }

    /** The greatest magnitude of the values, or NaN if any of them is NaN. */
    public double measure(double[] values) {
        double most = 0;
        for (int row = 0, end = rows; row < end; row++) {
            most = Math.max(most, Math.abs(values[row]));
        }
        return most;
    }

    /** One if any lane of a mask is set, and else zero. */
    public double any(double[] mask) {
        return Arrays.equals(mask, 0, rows, ZEROS, 0, rows) ? 0 : 1;
    }

    public double any(float[] mask) {
        return Arrays.equals(mask, 0, rows, FLOAT_ZEROS, 0, rows) ? 0 : 1;
    }

    public void swap(int slot, int other) {
        RegisterArrays.swap(arrays, slot, other);
    }

    public void swapFloats(int slot, int other) {
        RegisterArrays.swap(floats, slot, other);
    }

    public void copy(float[] from, float[] to) {
        System.arraycopy(from, 0, to, 0, rows);
    }

    public void copy(float value, float[] to) {
        Arrays.fill(to, 0, rows, value);
    }

    public void copy(double[] from, double[] to) {
        System.arraycopy(from, 0, to, 0, rows);
    }

    public void copy(double value, double[] to) {
        Arrays.fill(to, 0, rows, value);
    }
}
