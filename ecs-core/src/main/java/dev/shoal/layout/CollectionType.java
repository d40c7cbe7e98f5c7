package dev.shoal.layout;

import dev.shoal.raw.Hash;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A list, or a set or a map in the order of its keys' cells. A map's element is a struct of a key and a value. */
public record CollectionType(Form form, FieldType element) implements HeapType {
    /** Which kind of collection. */
    public enum Form {
        LIST,
        SET,
        MAP
    }

    public static CollectionType list(FieldType element) {
        return new CollectionType(Form.LIST, element);
    }

    public static CollectionType set(FieldType element) {
        return new CollectionType(Form.SET, element);
    }

    public static CollectionType map(FieldType key, FieldType value) {
        return new CollectionType(Form.MAP, StructType.of("Entry", new Member("key", key), new Member("value", value)));
    }

    /** What orders a set's or a map's elements. It comes first in each, and holds no collection. */
    public FieldType key() {
        return form == Form.MAP ? ((StructType) element).members().getFirst().type() : element;
    }

    /** Writes the count and the elements' streams in canonical order. Throws if two have one key. */
    public void write(List<long[]> elements, String field, LongConsumer out) {
        if ((long) elements.size() * element.cells() > MAX_CELLS) {
            throw new IllegalArgumentException(
                    field + " would pass the limit of " + MAX_CELLS + " fields in one collection");
        }
        List<long[]> ordered = new ArrayList<>(elements);
        if (form != Form.LIST) {
            int keyCells = key().cells();
            Comparator<long[]> byKey = (a, b) -> Arrays.compare(a, 0, keyCells, b, 0, keyCells);
            ordered.sort(byKey);
            if (IntStream.range(1, ordered.size())
                    .anyMatch(i -> byKey.compare(ordered.get(i - 1), ordered.get(i)) == 0)) {
                throw new IllegalArgumentException(field + " has two keys whose stored fields are equal");
            }
        }
        out.accept(ordered.size());
        ordered.forEach(stream -> LongStream.of(stream).forEach(out));
    }

    @Override
    public long foldInto(long hash) {
        return element.foldInto(Hash.fold(hash, form.name()));
    }
}
