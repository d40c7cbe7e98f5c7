package dev.shoal.persistence;

import static java.util.Objects.requireNonNull;

import dev.shoal.catalog.Schema;
import dev.shoal.codec.DeclaredType;
import dev.shoal.codec.WordBuffer;
import dev.shoal.layout.FieldType;
import dev.shoal.layout.Kind;
import dev.shoal.layout.Layout;
import dev.shoal.layout.Leaf;
import dev.shoal.layout.LeafType;
import dev.shoal.layout.Member;
import dev.shoal.layout.StructType;
import dev.shoal.save.Migrator;
import dev.shoal.save.Refusals;
import dev.shoal.save.ValueTrees;
import dev.shoal.save.VarintReader;
import dev.shoal.world.Migrations;
import dev.shoal.world.Saved;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a save's values as the streams of today's declarations. */
final class SavedValues {
    final Refusals.All refusals = new Refusals.All();
    final Migrator migrator;
    private final Schema schema;
    private final VarintReader in;
    private final long limitBytes;
    private final WordBuffer stream = new WordBuffer();

    SavedValues(Schema schema, VarintReader in, Migrations migrations, long limitBytes) {
        this.schema = schema;
        this.in = in;
        this.limitBytes = limitBytes;
        this.migrator = new Migrator(schema.renames(), schema.oldValues(), migrations, false, refusals);
        SavedMoves.check(schema, migrations);
        Set<Kind> convertible =
                EnumSet.complementOf(EnumSet.of(Kind.ENTITY_TYPE, Kind.EVENT, Kind.SIGNAL, Kind.COMMAND, Kind.TABLE));
        for (Class<?> type : migrations.convertedTypes()) {
            if (schema.entries.stream()
                    .noneMatch(entry -> entry.data.type == type && convertible.contains(entry.kind))) {
                throw new IllegalArgumentException(
                        type.getSimpleName()
                                + " is no component, singleton, input, config or setup of this game. Convert the declaration that holds it.");
            }
        }
    }

    /** The stream of a value that the save lacks: what its conversion makes of nothing, or its fields' old values. */
    WordBuffer fresh(DeclaredType<?> type) {
        Function<Saved, ?> conversion = migrator.migrations().conversion(type.type);
        if (conversion != null) {
            return streamOf(type, conversion.apply(new Saved(type.toString(), Map.of())));
        }
        migrator.oldValues().writeAll(type.layout.shape(), stream.cleared()::put);
        return stream;
    }

    /** Today's declaration for a saved name, if it is of one of these kinds. */
    Schema.@Nullable Entry entry(String savedName, Kind... kinds) {
        List<Schema.Entry> candidates =
                Stream.of(kinds).flatMap(kind -> schema.all(kind).stream()).toList();
        int position = migrator.find(
                "", candidates.stream().map(Schema.Entry::toString).toList(), savedName);
        return position < 0 ? null : candidates.get(position);
    }

    /** Each call reads one value, and gives its stream, which lasts until the next. {@code type} is null if it is the world's own. */
    Supplier<WordBuffer> reader(StructType from, Layout to, @Nullable DeclaredType<?> type) {
        boolean same = from.equals(to.shape());
        if (same && isPlain(from)) {
            return () -> copy(to);
        }
        Function<Saved, WordBuffer> converter = converter(from, to, type);
        return () -> converter.apply(read(from));
    }

    Saved read(StructType type) {
        return ValueTrees.read(type, in, limitBytes);
    }

    /** As {@link #reader}, for values that have been read already. */
    Function<Saved, WordBuffer> converter(StructType from, Layout to, @Nullable DeclaredType<?> type) {
        Function<Saved, ?> conversion = from.equals(to.shape()) || type == null
                ? null
                : migrator.migrations().conversion(type.type);
        return saved -> {
            if (conversion != null && type != null) {
                return streamOf(type, conversion.apply(saved));
            }
            migrator.write(from, to.shape(), saved, to.name(), stream.cleared()::put);
            return stream;
        };
    }

    WordBuffer streamOf(DeclaredType<?> type, @Nullable Object converted) {
        type.flattenAny(requireNonNull(converted, "A migration returned null"), stream.cleared());
        return stream;
    }

    /** Reads a value that has no place, and returns whether it was all zeros. */
    boolean skip(StructType type) {
        long[] bits = {0};
        ValueTrees.read(
                type,
                () -> {
                    long word = in.getAsLong();
                    bits[0] |= word;
                    return word;
                },
                limitBytes);
        return bits[0] == 0;
    }

    private WordBuffer copy(Layout layout) {
        stream.cleared();
        for (Leaf leaf : layout.leaves()) {
            long word = in.getAsLong();
            VarintReader.require(leaf.type().holds(word), "a field holds a value outside its type");
            stream.put(word);
        }
        return stream;
    }

    /** Whether each word can be checked by itself. */
    private static boolean isPlain(FieldType type) {
        return type instanceof LeafType
                || (type instanceof StructType struct
                        && struct.members().stream().map(Member::type).allMatch(SavedValues::isPlain));
    }
}
