package dev.shoal.codec;

import dev.shoal.layout.FieldType;
import dev.shoal.layout.StructType;
import dev.shoal.raw.Hash;
import dev.shoal.save.ValueTrees;
import dev.shoal.save.VarintWriter;
import dev.shoal.storage.Pages;
import dev.shoal.world.MemoryLimitException;
import dev.shoal.world.SaveException;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Values in transit, as the streams that {@link FieldType} describes. */
public final class WordBuffer implements LongConsumer {
    /** 1 GiB: more than a spawn of every entity that fits in the default memory limit. */
    private static final int MAX_WORDS = 1 << 27;

    public long[] array;
    public int size;
    public int position;

    /** Caches this buffer's {@code runtime.Words}, the wrapper through which generated code uses it. */
    public @Nullable Object wrapper;

    /** Null unless these are the words of a constant that is being copied. */
    final @Nullable Prototype<?> prototype;

    public WordBuffer() {
        array = new long[16];
        prototype = null;
    }

    /** Only for reading. */
    WordBuffer(long[] stream, Prototype<?> prototype) {
        array = stream;
        size = stream.length;
        this.prototype = prototype;
    }

    public void put(long word) {
        if (size == array.length) {
            grow();
        }
        array[size++] = word;
    }

    /** Faster than three calls, each of which waits for the size that the last one stored. */
    public void put(long first, long second, long third) {
        if (array.length - size < 3) {
            grow();
        }
        long[] words = array;
        int at = size;
        words[at] = first;
        words[at + 1] = second;
        words[at + 2] = third;
        size = at + 3;
    }

    @Override
    public void accept(long word) {
        put(word);
    }

    public long next() {
        return array[position++];
    }

    /** The zeros after a union's case. */
    public void pad(int count) {
        for (int i = 0; i < count; i++) {
            put(0);
        }
    }

    public void skip(int count) {
        position += count;
    }

    /** Reads a value that cannot change, or takes the one that another copy of the same constant has. */
    <T> T shared(Function<WordBuffer, T> read) {
        return prototype == null ? read.apply(this) : prototype.share(this, read);
    }

    /** For a type of one word. */
    <T> long wordOf(ValueCodec<T> codec, T value) {
        codec.flatten(value, cleared());
        return next();
    }

    /** For a type of one word. */
    <T> T valueOf(ValueCodec<T> codec, long word) {
        cleared().put(word);
        return codec.inflate(this);
    }

    /** The stream of one value, from words that may be anything. Throws {@link SaveException} unless they fit the type. */
    public static WordBuffer checked(StructType type, LongSupplier in, long limitBytes) {
        WordBuffer words = new WordBuffer();
        ValueTrees.read(
                type,
                () -> {
                    words.put(in.getAsLong());
                    return words.array[words.size - 1];
                },
                limitBytes);
        return words;
    }

    /** Each as a zigzag varint. */
    public byte[] toBytes() {
        return VarintWriter.bytesOf(out -> Arrays.stream(array, 0, size).forEach(out));
    }

    public long foldInto(long hash) {
        return Arrays.stream(array, 0, size).reduce(hash, Hash::fold);
    }

    public WordBuffer cleared() {
        size = 0;
        position = 0;
        return this;
    }

    /** Replaces the contents with a row. */
    public WordBuffer load(Pages pages, int row) {
        cleared();
        for (int leaf = 0; leaf < pages.leaves(); leaf++) {
            put(pages.get(row, leaf));
        }
        return this;
    }

    private void grow() {
        if (array.length == MAX_WORDS) {
            throw new MemoryLimitException("One tick can queue at most " + MAX_WORDS + " fields of changes or events");
        }
        array = Arrays.copyOf(array, array.length * 2);
    }
}
