package dev.shoal.save;

import static java.util.Objects.requireNonNull;

import dev.shoal.data.Ref;
import dev.shoal.data.RowKey;
import dev.shoal.layout.BitsType;
import dev.shoal.layout.CollectionType;
import dev.shoal.layout.EnumType;
import dev.shoal.layout.FieldType;
import dev.shoal.layout.FixedArrayType;
import dev.shoal.layout.GridType;
import dev.shoal.layout.HeapType;
import dev.shoal.layout.LeafType;
import dev.shoal.layout.Member;
import dev.shoal.layout.RefType;
import dev.shoal.layout.Scalar;
import dev.shoal.layout.StringType;
import dev.shoal.layout.StructType;
import dev.shoal.layout.TextType;
import dev.shoal.layout.UnionType;
import dev.shoal.math.Fix;
import dev.shoal.raw.LongList;
import dev.shoal.world.Entity;
import dev.shoal.world.Saved;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Undoes {@link Labels}: writes a labelled value as a stream. A struct may also be a map, and a number, a boolean, an entity or a key may
 * be text. What is left out is zero. A refusal is an {@link IllegalArgumentException} that names the field.
 *
 * @param references makes one from a table's name and a key
 * @param lenient whether it ignores the fields that a struct does not have
 */
public record ValueParser(BiFunction<String, String, Ref<?>> references, boolean lenient) {
    private static final int MAX_NUMBER_LENGTH = 100;
    private static final Pattern ENTITY = Pattern.compile("(?:entity )?(\\d{1,10})v(\\d{1,10})");

    public void write(FieldType type, @Nullable Object value, String path, LongConsumer out) {
        if (value == null) {
            Migrator.zeros(type.cells(), out);
            return;
        }
        switch (type) {
            case LeafType leaf -> out.accept(leaf(leaf, value, path));
            case StructType struct -> struct(struct, fieldsOf(value, path), path, out);
            case UnionType union -> union(union, value, path, out);
            case TextType text -> text.write(textOf(value, path), path, out);
            case StringType string -> string.write(textOf(value, path), path, out);
            case BitsType bits -> bits(bits, listOf(value, bits.length(), path), path, out);
            case FixedArrayType array -> {
                List<?> elements = listOf(value, array.length(), path);
                for (int i = 0; i < array.length(); i++) {
                    write(array.element(), i < elements.size() ? elements.get(i) : null, path + "[" + i + "]", out);
                }
            }
            case CollectionType collection -> {
                List<long[]> streams = new ArrayList<>();
                for (Object element : listOf(value, HeapType.MAX_CELLS, path)) {
                    streams.add(streamOf(collection.element(), element, path + "[" + streams.size() + "]"));
                }
                collection.write(streams, path, out);
            }
            case GridType grid -> {
                List<?> squares = listOf(value, grid.width() * grid.height(), path);
                grid.write(
                        i -> i < squares.size() && squares.get(i) != null
                                ? leaf(grid.square(), squares.get(i), path)
                                : 0,
                        out);
            }
        }
    }

    /** Takes a whole number, a text, or {@code none}. A text that looks like one of the others stands in quotes. */
    public static Ref<?> reference(String key) {
        return key.equals("none")
                ? Ref.none()
                : key.matches("-?\\d{1,18}")
                        ? Ref.of(Long.parseLong(key))
                        : Ref.of(key.replaceFirst("(?s)^\"(.*)\"$", "$1"));
    }

    /** Takes {@code 5v1}, {@code entity 5v1} or {@code no entity}. */
    public static Optional<Entity> entity(String text) {
        Matcher handle = ENTITY.matcher(text);
        if (!handle.matches()) {
            return text.equals("none") || text.equals("no entity") ? Optional.of(Entity.NONE) : Optional.empty();
        }
        long slot = Long.parseLong(handle.group(1));
        long generation = Long.parseLong(handle.group(2));
        return (slot | generation) >>> Integer.SIZE == 0
                ? Optional.of(new Entity(generation << Integer.SIZE | slot))
                : Optional.empty();
    }

    private long[] streamOf(FieldType type, @Nullable Object value, String path) {
        LongList stream = new LongList();
        write(type, value, path, stream);
        return stream.toArray();
    }

    private void struct(StructType type, Map<?, ?> fields, String path, LongConsumer out) {
        UnionType measures = type.equals(StructType.SHAPE2)
                ? ShapeMeasures.FLAT
                : type.equals(StructType.SHAPE3) ? ShapeMeasures.SOLID : null;
        if (measures != null && fields.size() == 1) {
            LongStream.of(shape(measures, fields, path)).forEach(out);
            return;
        }
        List<String> names = type.members().stream().map(Member::name).toList();
        for (Object name : fields.keySet()) {
            if (!lenient && !names.contains(String.valueOf(name))) {
                throw new IllegalArgumentException(path + " has no field " + name + ". It has " + names + ".");
            }
        }
        type.members()
                .forEach(member -> write(member.type(), fields.get(member.name()), path + "." + member.name(), out));
    }

    private long[] shape(UnionType measures, Map<?, ?> fields, String path) {
        StructType holder = StructType.of("", new Member("shape", measures));
        LongSupplier words = LongStream.of(streamOf(measures, fields, path)).iterator()::nextLong;
        Saved labelled = (Saved) new Labels((table, reference) -> new RowKey(table, reference, null))
                .of(holder, ValueTrees.read(holder, words, Long.MAX_VALUE));
        return ShapeMeasures.words(labelled.struct("shape"));
    }

    /** A case with no fields may be given by its name alone. */
    private void union(UnionType type, Object value, String path, LongConsumer out) {
        Map<?, ?> chosen = value instanceof String name ? Map.of(name, Map.of()) : fieldsOf(value, path);
        if (chosen.size() != 1) {
            throw refusal(path, "one of the cases " + type.tag().constants(), chosen.keySet());
        }
        Object name = requireNonNull(chosen.keySet().iterator().next());
        int position = (int) leaf(type.tag(), name, path);
        out.accept(position);
        write(type.cases().get(position), chosen.get(name), path + "." + name, out);
        Migrator.zeros(type.padding(position), out);
    }

    private void bits(BitsType type, List<?> set, String path, LongConsumer out) {
        BitSet bits = new BitSet();
        for (Object bit : set) {
            long position = leaf(type.names() == null ? Scalar.INT32 : type.names(), String.valueOf(bit), path);
            if (position < 0 || position >= type.length()) {
                throw refusal(path, "bits from 0 to " + (type.length() - 1), position);
            }
            bits.set((int) position);
        }
        type.write(bits, out);
    }

    private long leaf(LeafType type, Object value, String path) {
        String text = value instanceof Fix fix
                ? fix.toExactString()
                : value.toString().strip();
        return switch (type) {
            case EnumType choice -> {
                if (!choice.constants().contains(text)) {
                    throw refusal(path, "one of " + choice.constants(), text);
                }
                yield choice.constants().indexOf(text);
            }
            case RefType(String table) ->
                switch (value) {
                    case RowKey key -> key.reference().bits();
                    case Ref<?> reference -> reference.bits();
                    default ->
                        references
                                .apply(table, text.replaceFirst("(?s)^Ref\\[(.*)]$", "$1"))
                                .bits();
                };
            case Scalar.BOOLEAN -> leaf(EnumType.of("boolean", "false true"), text, path);
            case Scalar.ENTITY ->
                entity(text)
                        .orElseThrow(() -> refusal(path, "an entity such as 5v1, or none", text))
                        .bits();
            case Scalar number -> number(number, text, path);
        };
    }

    private static long number(Scalar type, String text, String path) {
        try {
            if (text.length() <= MAX_NUMBER_LENGTH) {
                if (type.isFloating()) {
                    return type.wordOf(type == Scalar.FLOAT32 ? Float.parseFloat(text) : Double.parseDouble(text));
                }
                long word = type.isFix()
                        ? Fix.parse(text).raw()
                        : type.signed() ? Long.parseLong(text) : Long.parseUnsignedLong(text);
                if (type.holds(word)) {
                    return word;
                }
            }
        } catch (NumberFormatException | ArithmeticException _) {
            // The refusal below names the field.
        }
        throw refusal(
                path,
                "a number of the type " + type.name().toLowerCase(Locale.ROOT).replace('_', ' '),
                text);
    }

    private static Map<?, ?> fieldsOf(Object value, String path) {
        return switch (value) {
            case Saved struct -> struct.fields();
            case Map<?, ?> fields -> fields;
            default -> throw refusal(path, "fields by name", value);
        };
    }

    private static List<?> listOf(Object value, int most, String path) {
        if (value instanceof List<?> list && list.size() <= most) {
            return list;
        }
        throw refusal(path, "a list of up to " + most, value instanceof List<?> list ? "one of " + list.size() : value);
    }

    private static String textOf(Object value, String path) {
        if (value instanceof String text) {
            return text;
        }
        throw refusal(path, "text", value);
    }

    private static IllegalArgumentException refusal(String path, String wanted, Object given) {
        return new IllegalArgumentException(path + " takes " + wanted + ", not " + "%.100s".formatted(given));
    }
}
