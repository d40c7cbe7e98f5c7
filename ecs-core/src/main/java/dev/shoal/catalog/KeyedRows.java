package dev.shoal.catalog;

import dev.shoal.codec.WordBuffer;
import dev.shoal.data.Ref;
import dev.shoal.data.Rows;
import dev.shoal.raw.Hash;
import dev.shoal.raw.RefKeys;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A table in memory. Its rows are copies made from the stored fields alone, which is what its hash covers. */
public final class KeyedRows<T> implements Rows<T> {
    public final long hash;

    private final String name;
    private final Class<T> type;
    private final List<T> rows;

    /** In ascending order, each beside its row's position. Empty if the table has no key. */
    private final long[] keys;

    private final int[] positions;

    private final RowCodec<T> codec;

    /** Beside {@link #keys}: those that are text, once they have been asked for. */
    private final @Nullable String[] texts;

    @SuppressWarnings("UnnecessaryLambda") // The registry holds it only weakly.
    private final LongFunction<@Nullable String> registered = this::keyText;

    private volatile @Nullable Object derived;

    public KeyedRows(Schema schema, Class<T> type, List<T> given) {
        codec = RowCodec.of(schema, type);
        name = schema.nameOf(type);
        if (given.size() > MAX_ROWS) {
            throw new IllegalArgumentException(name + " has " + given.size() + " rows, and the limit is " + MAX_ROWS);
        }
        this.type = type;
        List<T> copies = new ArrayList<>();
        long folded = Hash.fold(Hash.of(name), given.size());
        WordBuffer words = new WordBuffer();
        for (T row : given) {
            codec.flatten(row, words.cleared());
            folded = words.foldInto(folded);
            copies.add(codec.read(words::next));
        }
        hash = Hash.finish(folded);
        rows = codec.protect(copies);
        long[] unsorted =
                copies.stream().mapToLong(row -> codec.key(row).bits()).toArray();
        positions = IntStream.range(0, unsorted.length)
                .filter(position -> unsorted[position] != 0)
                .boxed()
                .sorted(Comparator.comparingLong(position -> unsorted[position]))
                .mapToInt(Integer::intValue)
                .toArray();
        keys = IntStream.of(positions).mapToLong(position -> unsorted[position]).toArray();
        for (int i = 1; i < keys.length; i++) {
            if (keys[i - 1] == keys[i]) {
                throw new IllegalArgumentException("Rows " + (positions[i - 1] + 1) + " and " + (positions[i] + 1)
                        + " of " + name + " have the same key");
            }
        }
        texts = new String[keys.length];
        RefKeys.register(registered);
    }

    /** Another implementation of {@link Rows} is copied. */
    static <T> KeyedRows<T> of(Schema schema, Rows<T> given) {
        // It refuses a table of another game.
        RowCodec<T> _ = RowCodec.of(schema, given.type());
        return given instanceof KeyedRows<T> own ? own : new KeyedRows<>(schema, given.type(), given.all());
    }

    /** Keeps one value that is computed from the rows alone. Two threads may both compute it. */
    public Object derived(Supplier<Object> computation) {
        Object known = derived;
        if (known == null) {
            known = computation.get();
            derived = known;
        }
        return known;
    }

    /** Null unless a row has a key of text with this hash. */
    @Nullable
    String keyText(long bits) {
        int index = bits > Ref.KEY_BOUND ? Arrays.binarySearch(keys, bits) : -1;
        if (index >= 0 && texts[index] == null) {
            texts[index] = codec.keyText(rows.get(positions[index]));
        }
        return index < 0 ? null : texts[index];
    }

    @Override
    public Class<T> type() {
        return type;
    }

    @Override
    public List<T> all() {
        return rows;
    }

    @Override
    public boolean has(Ref<T> reference) {
        return Arrays.binarySearch(keys, reference.bits()) >= 0;
    }

    @Override
    public T get(Ref<T> reference) {
        int index = Arrays.binarySearch(keys, reference.bits());
        if (index < 0) {
            throw new NoSuchElementException(this + " has no row for " + reference);
        }
        return rows.get(positions[index]);
    }

    @Override
    public String toString() {
        return name;
    }
}
