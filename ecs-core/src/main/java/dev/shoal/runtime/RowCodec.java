package dev.shoal.runtime;

import dev.shoal.data.Prefab;
import dev.shoal.data.Ref;
import dev.shoal.layout.Kind;
import dev.shoal.layout.StringType;
import dev.shoal.save.Input;
import dev.shoal.world.SaveException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongSupplier;

/** Turns the rows of one table into words and back. */
sealed interface RowCodec<T> {
    /** The most heap that checking one row may take. */
    long MAX_CHECK_BYTES = 1L << 30;

    /** Takes a table, a config or {@link Prefab}. */
    @SuppressWarnings("unchecked") // Each case tests the class.
    static <T> RowCodec<T> of(Schema schema, Class<T> type) {
        if (type == Prefab.class) {
            return (RowCodec<T>) new OfPrefabs(schema);
        }
        Schema.Entry entry = schema.entry(type);
        if (entry.kind != Kind.TABLE && entry.kind != Kind.CONFIG) {
            throw Schema.wrongKind(entry, "a table");
        }
        return new Declared<>((DataType<T>) entry.data);
    }

    /** Changes with whatever the words of every row depend on. */
    long layoutHash();

    /** None if the table has no key. */
    Ref<T> key(T row);

    void flatten(T row, Words words);

    /** The words may be anything. Throws {@link SaveException} for those that make no row. */
    T read(LongSupplier in);

    record Declared<T>(DataType<T> data) implements RowCodec<T> {
        @Override
        public long layoutHash() {
            return data.layout.hash();
        }

        @Override
        public Ref<T> key(T row) {
            return data.key(row);
        }

        @Override
        public void flatten(T row, Words words) {
            data.flatten(row, words);
        }

        @Override
        public T read(LongSupplier in) {
            return data.inflate(Words.checked(data.layout.shape(), in, MAX_CHECK_BYTES));
        }
    }

    /** A prefab is its name, its entity type's or none, and then each component's name, layout hash and stream. */
    record OfPrefabs(Schema schema) implements RowCodec<Prefab> {
        @Override
        public long layoutHash() {
            return 0;
        }

        @Override
        public Ref<Prefab> key(Prefab row) {
            return Ref.of(row.name());
        }

        @Override
        public void flatten(Prefab row, Words words) {
            Class<?> type = row.entityType();
            text(row.name(), words);
            text(type == null ? "" : schema.entry(type, Kind.ENTITY_TYPE).toString(), words);
            words.put(row.components().size());
            row.components().stream()
                    .sorted(Comparator.comparing(
                            component -> component.getClass().getSimpleName()))
                    .forEachOrdered(component -> {
                        DataType<?> data = schema.entry(component.getClass(), Kind.COMPONENT).data;
                        text(data.toString(), words);
                        words.put(data.layout.hash());
                        data.flattenAny(component, words);
                    });
        }

        @Override
        public Prefab read(LongSupplier in) {
            String name = text(in);
            String type = text(in);
            List<Object> components = new ArrayList<>();
            for (long left = in.getAsLong(); left > 0; left--) {
                DataType<?> data = named(text(in), Kind.COMPONENT);
                if (in.getAsLong() != data.layout.hash()) {
                    throw new SaveException("it was baked when " + data + " had other fields. Bake it again.");
                }
                components.add(new Declared<>(data).read(in));
            }
            return new Prefab(name, type.isEmpty() ? null : named(type, Kind.ENTITY_TYPE).type, components);
        }

        private DataType<?> named(String name, Kind kind) {
            return schema.entries.stream()
                    .filter(entry -> entry.kind == kind && entry.toString().equals(name))
                    .findFirst()
                    .orElseThrow(() -> new SaveException("it has " + name.replaceAll("\\p{C}", "?")
                            + ", and the game does not. Name it in @Game(schema = ...), or bake again."))
                    .data;
        }

        private static void text(String text, Words words) {
            StringType.ANY.write(text, "A prefab's name", words::put);
        }

        private static String text(LongSupplier in) {
            long count = in.getAsLong();
            Input.require(count >= 0 && count <= StringType.MAX_BYTES / Long.BYTES, "a name is too long");
            return StringType.ANY.read((int) count, in);
        }
    }
}
