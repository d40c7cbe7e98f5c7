package dev.shoal.simd;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorSpecies;

/** Lists the rows that meet a condition (stream compaction). It declines, and leaves the work to its caller, unless vectors have 512 bits and the JIT has compiled it. */
public final class Shuffler {
    private static final int LANES = 8;
    private static final int LIST = 0;

    private final boolean usable;

    private final JitWarmUp warmUp;

    Shuffler(JitWarmUp.Machine machine, int laneCount) {
        warmUp = machine.shufflingWarmUpOf(Shuffler.class, 1, 2 * LANES);
        usable = laneCount == LANES;
    }

    /** Lists the rows whose values are negative, in an array of at least so many rows. Returns how many, or -1 if it declines. */
    public int listNegatives(int[] values, int first, int rows, int[] list) {
        if (usable && warmUp.isWarm(LIST)) {
            int whole = rows & -(2 * LANES);
            int found = Vectors.listNegatives(values, first, whole, list);
            for (int row = whole; row < rows; row++) {
                list[found] = row;
                found += values[first + row] >>> 31;
            }
            return found;
        }
        for (int probe; usable && (probe = warmUp.probeRows(LIST, rows)) > 0; ) {
            long began = warmUp.now();
            Vectors.listNegatives(values, first, probe, list);
            warmUp.probed(LIST, probe, began);
        }
        return -1;
    }

    /** Only loaded where the Vector API is present. */
    private static final class Vectors {
        private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_512;
        private static final IntVector ROWS = IntVector.zero(INTS).addIndex(1);

        static int listNegatives(int[] values, int first, int rows, int[] list) {
            int found = 0;
            for (int row = 0; row < rows; row += 2 * LANES) {
                VectorMask<Integer> negative =
                        IntVector.fromArray(INTS, values, first + row).lt(0);
                ROWS.add(row).compress(negative).intoArray(list, found);
                found += negative.trueCount();
            }
            return found;
        }
    }
}
