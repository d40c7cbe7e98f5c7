package dev.shoal.layout;

import dev.shoal.raw.Hash;
import java.util.Arrays;
import java.util.function.IntToLongFunction;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;

/** A rectangle of small values, row by row, packed into words. The zero words at its end are left out. */
public record GridType(LeafType square, int width, int height) implements HeapType {
    @Override
    public FieldType element() {
        return Scalar.INT64;
    }

    public int wordOf(int index) {
        return index / perWord();
    }

    /** The value of a square, given the word that holds it. */
    public long extract(long word, int index) {
        int spare = Long.SIZE - 8 * square.sizeBytes();
        long high = word << (spare - shift(index));
        return square.signed() ? high >> spare : high >>> spare;
    }

    /** A word with one square changed. */
    public long insert(long word, int index, long value) {
        long mask = -1L >>> (Long.SIZE - 8 * square.sizeBytes());
        return (word & ~(mask << shift(index))) | (value & mask) << shift(index);
    }

    /** Writes the count and the words for the value of each square. */
    public void write(IntToLongFunction squares, LongConsumer out) {
        long[] words = new long[wordOf(width * height - 1) + 1];
        int used = 0;
        for (int index = 0; index < width * height; index++) {
            words[wordOf(index)] = insert(words[wordOf(index)], index, squares.applyAsLong(index));
            used = words[wordOf(index)] == 0 ? used : wordOf(index) + 1;
        }
        out.accept(used);
        Arrays.stream(words, 0, used).forEach(out);
    }

    /** Reads so many words, and gives the value of each square. */
    public IntToLongFunction read(int count, LongSupplier in) {
        long[] words = new long[count];
        Arrays.setAll(words, _ -> in.getAsLong());
        return index -> wordOf(index) < count ? extract(words[wordOf(index)], index) : 0;
    }

    @Override
    public long foldInto(long hash) {
        return square.foldInto(Hash.fold(Hash.fold(Hash.fold(hash, "grid"), width), height));
    }

    private int perWord() {
        return Long.BYTES / square.sizeBytes();
    }

    private int shift(int index) {
        return index % perWord() * 8 * square.sizeBytes();
    }
}
