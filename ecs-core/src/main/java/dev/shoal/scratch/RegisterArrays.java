package dev.shoal.scratch;

import dev.shoal.layout.Layout;
import dev.shoal.storage.Budget;
import java.util.Arrays;

/** One thread's arrays for jobs in lanes. Each method gives at least so many arrays of a chunk's length, with unset contents. */
public final class RegisterArrays {
    /**
     * Pads each array of words to 5,120 bytes to avoid 4K aliasing: the CPU makes a load wait for an earlier store whose address is close modulo 4,096.
     * Arrays of exactly a chunk's length collide in that way, which makes a normalisation three times slower.
     */
    private static final int WORDS = Layout.CHUNK_ROWS + 126;

    /** For the same reason, each array of floats takes 2,560 bytes. */
    private static final int FLOATS = Layout.CHUNK_ROWS + 124;

    private final Budget budget;
    private double[][] doubles = new double[0][];
    private float[][] floats = new float[0][];
    private long[][] longs = new long[0][];
    private float[][] fetchedFloats = new float[0][];

    RegisterArrays(Budget budget) {
        this.budget = budget;
    }

    public double[][] doubles(int count) {
        if (doubles.length < count) {
            budget.take(8L * WORDS * (count - doubles.length));
            doubles = new double[count][WORDS];
        }
        return doubles;
    }

    public float[][] floats(int count) {
        if (floats.length < count) {
            budget.take(4L * FLOATS * (count + PackedFloats.MAX_AXES - floats.length - fetchedFloats.length));
            // Made together, the arrays lie alike in their cache lines, so a loop that aligns one aligns all.
            float[][] all = new float[count + PackedFloats.MAX_AXES][FLOATS];
            floats = Arrays.copyOf(all, count);
            fetchedFloats = Arrays.copyOfRange(all, count, all.length);
        }
        return floats;
    }

    public long[][] longs(int count) {
        if (longs.length < count) {
            budget.take(8L * WORDS * (count - longs.length));
            longs = new long[count][WORDS];
        }
        return longs;
    }

    /** The arrays for {@link PackedFloats#fetch}, once there are {@link #floats}. */
    public float[][] fetchedFloats() {
        return fetchedFloats;
    }

    /** Makes one of {@link #fetchedFloats} the array of a slot of {@link #floats}, which saves a copy. */
    public void exchange(int axis, int slot) {
        float[] spare = floats[slot];
        floats[slot] = fetchedFloats[axis];
        fetchedFloats[axis] = spare;
    }

    /** Exchanges the arrays of two slots, which saves a copy. */
    public static <T> void swap(T[] slots, int slot, int other) {
        T spare = slots[slot];
        slots[slot] = slots[other];
        slots[other] = spare;
    }
}
