package dev.shoal.save;

import static java.util.Objects.requireNonNull;

import dev.shoal.data.Ref;
import dev.shoal.layout.BitsType;
import dev.shoal.layout.CollectionType;
import dev.shoal.layout.EnumType;
import dev.shoal.layout.FieldType;
import dev.shoal.layout.FixedArrayType;
import dev.shoal.layout.GridType;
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
import dev.shoal.world.Migrations;
import dev.shoal.world.Saved;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes a saved value as the stream of today's type. Fields, constants and cases match by name or former name, and what
 * is new takes its old value. Whatever has no place is refused, unless the game's migrations drop it.
 *
 * @param renames today's name for each {@code Owner.formerName}, where the owner has today's name
 * @param forgiving whether it drops, unasked, the fields and flags that have no place
 */
public record Migrator(
        Map<String, String> renames, OldValues oldValues, Migrations migrations, boolean forgiving, Refusals refusals) {
    /** Names a queued item's sender, which only says how long the item waits. */
    private static final String SENDER = "#Sender";

    public void write(FieldType from, FieldType to, Object value, String path, LongConsumer out) {
        switch (to) {
            case LeafType leaf when from instanceof LeafType old -> out.accept(leaf(old, leaf, value, path));
            case StructType struct when from instanceof StructType old -> struct(old, struct, (Saved) value, path, out);
            case UnionType union when from instanceof UnionType old -> union(old, union, (Saved) value, path, out);
            case StringType string
            when value instanceof String text && !(from instanceof EnumType) ->
                checked(string, words -> string.write(text, path, words), path, out);
            case TextType text
            when from instanceof TextType || from instanceof StringType ->
                checked(text, words -> text.write((String) value, path, words), path, out);
            case BitsType bits
            when from instanceof BitsType old && (old.names() == null) == (bits.names() == null) ->
                bits(bits, (List<?>) value, path, out);
            case FixedArrayType array
            when from instanceof FixedArrayType old && old.length() <= array.length() -> {
                ((List<?>) value).forEach(element -> write(old.element(), array.element(), element, path, out));
                zeros((array.length() - old.length()) * array.element().cells(), out);
            }
            case CollectionType collection
            when from instanceof CollectionType old && old.form() == collection.form() ->
                elements(old.element(), collection, (List<?>) value, path, out);
            case CollectionType list
            when from instanceof FixedArrayType old && list.form() == CollectionType.Form.LIST ->
                elements(old.element(), list, (List<?>) value, path, out);
            case GridType grid
            when from instanceof GridType old && old.width() <= grid.width() && old.height() <= grid.height() ->
                grid(old, grid, (List<?>) value, path, out);
            default -> {
                changed(path);
                zeros(to.cells(), out);
            }
        }
    }

    /** A value of all zeros has the same words as a stream and as cells. */
    public static void zeros(int count, LongConsumer out) {
        IntStream.range(0, count).forEach(_ -> out.accept(0));
    }

    /** Refuses unless the game lets this be lost. */
    public void lose(String name) {
        if (!forgiving && !migrations.drops(name)) {
            refusals.refuse(
                    name,
                    "it has " + name
                            + ", and the game does not. Mark its new name with @FormerName, or give Migrations that convert it or drop(\""
                            + name + "\").");
        }
    }

    /** The position, among today's names, of a saved one; or -1. */
    public int find(String owner, List<String> names, String saved) {
        int same = names.indexOf(saved);
        String renamed = renames.get(owner + "." + saved);
        return same >= 0 || renamed == null ? same : names.indexOf(renamed);
    }

    private long leaf(LeafType from, LeafType to, Object value, String path) {
        if (to instanceof EnumType choice && value instanceof String name) {
            int position = find(choice.name(), choice.constants(), name);
            return position >= 0
                    ? position
                    : choice.name().equals(SENDER) ? choice.constants().size() - 1 : missing(path, name);
        }
        if (to instanceof RefType(String table)
                && from instanceof RefType(String old)
                && find("", List.of(table), old) == 0) {
            return ((Ref<?>) value).bits();
        }
        boolean whole = (value instanceof Long || value instanceof BigInteger) && from != Scalar.RNG;
        if (to instanceof Scalar scalar
                && (scalar.isFix() || scalar.isFloating())
                && (whole || value instanceof Fix || value instanceof Float || value instanceof Double)) {
            return NumberConversion.word(value, scalar).orElseGet(() -> missing(path, value));
        }
        if (!from.equals(to)
                && !(whole
                        && to instanceof Scalar
                        && to != Scalar.BOOLEAN
                        && to != Scalar.ENTITY
                        && to != Scalar.RNG)) {
            changed(path);
            return 0;
        }
        return switch (value) {
            case Boolean flag -> flag ? 1 : 0;

            case Entity entity -> entity.bits();
            default -> {
                long word = ((Number) value).longValue();
                yield to.holds(word) && (word >= 0 || to.signed() == from.signed()) ? word : missing(path, value);
            }
        };
    }

    private void struct(StructType from, StructType to, Saved value, String path, LongConsumer out) {
        List<String> names = to.members().stream().map(Member::name).toList();
        @Nullable Member[] sources = new Member[names.size()];
        for (Member old : from.members()) {
            int position = find(to.name(), names, old.name());
            if (position < 0 || sources[position] != null) {
                lose(from.name() + "." + old.name());
            } else {
                sources[position] = old;
            }
        }
        for (int i = 0; i < sources.length; i++) {
            Member member = to.members().get(i);
            Member source = sources[i];
            if (source == null) {
                oldValues.write(to, member, out);
            } else {
                write(
                        source.type(),
                        member.type(),
                        requireNonNull(value.fields().get(source.name())),
                        path + "." + member.name(),
                        out);
            }
        }
    }

    private void union(UnionType from, UnionType to, Saved value, String path, LongConsumer out) {
        int position = find(to.tag().name(), to.tag().constants(), value.name());
        if (position < 0) {
            missing(path, value.name());
            zeros(to.cells(), out);
            return;
        }
        List<StructType> named = from.cases().stream()
                .filter(each -> each.name().equals(value.name()))
                .toList();
        VarintReader.require(named.size() == 1, "a union has two cases of one name");
        out.accept(position);
        struct(named.getFirst(), to.cases().get(position), value, path, out);
        zeros(to.padding(position), out);
    }

    private void bits(BitsType to, List<?> set, String path, LongConsumer out) {
        BitSet bits = new BitSet();
        EnumType names = to.names();
        for (Object bit : set) {
            long position = names == null ? (Long) bit : find(names.name(), names.constants(), (String) bit);
            if (names != null && position < 0) {
                lose(names.name() + "." + bit);
            } else {
                bits.set((int) (position < to.length() ? position : missing(path, "bit " + bit)));
            }
        }
        to.write(bits, out);
    }

    private void elements(FieldType from, CollectionType to, List<?> values, String path, LongConsumer out) {
        List<long[]> streams = new ArrayList<>();
        for (Object value : values) {
            LongList stream = new LongList();
            write(from, to.element(), value, path, stream);
            streams.add(stream.toArray());
        }
        checked(to, words -> to.write(streams, path, words), path, out);
    }

    private void grid(GridType from, GridType to, List<?> squares, String path, LongConsumer out) {
        to.write(
                index -> {
                    int x = index % to.width();
                    int y = index / to.width();
                    return x < from.width() && y < from.height()
                            ? leaf(from.square(), to.square(), squares.get(y * from.width() + x), path)
                            : 0;
                },
                out);
    }

    private void checked(FieldType type, Consumer<LongConsumer> writing, String path, LongConsumer out) {
        LongList words = new LongList();
        try {
            writing.accept(words);
        } catch (IllegalArgumentException refusal) {
            refusals.refuse(path, refusal.getMessage() + ". Give Migrations that convert it.");
            zeros(type.cells(), out);
            return;
        }
        LongStream.of(words.toArray()).forEach(out);
    }

    private long missing(String path, Object value) {
        refusals.refuse(
                path,
                path + " can no longer hold its saved value, " + value
                        + ". Mark a new name with @FormerName, or give Migrations that convert it.");
        return 0;
    }

    private void changed(String path) {
        refusals.refuse(
                path,
                path + " has changed to a type that cannot hold what was saved. Give Migrations that convert it.");
    }
}
