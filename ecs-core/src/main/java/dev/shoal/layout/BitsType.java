package dev.shoal.layout;

import dev.shoal.raw.Hash;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * A set of bits, 64 to a cell.
 *
 * @param names for a set of flags, each bit's enum constant; otherwise null
 */
public record BitsType(int length, @Nullable EnumType names) implements FieldType {
    public static BitsType of(int length) {
        return new BitsType(length, null);
    }

    public static BitsType of(EnumType names) {
        return new BitsType(names.constants().size(), names);
    }

    /** The set must have no bit past the length. */
    public void write(BitSet bits, LongConsumer out) {
        LongStream.of(Arrays.copyOf(bits.toLongArray(), cells())).forEach(out);
    }

    public BitSet read(LongSupplier in) {
        long[] words = new long[cells()];
        Arrays.setAll(words, _ -> in.getAsLong());
        return BitSet.valueOf(words);
    }

    @Override
    public long foldInto(long hash) {
        long folded = Hash.fold(Hash.fold(hash, "bits"), length);
        return names == null ? folded : names.foldInto(folded);
    }
}
