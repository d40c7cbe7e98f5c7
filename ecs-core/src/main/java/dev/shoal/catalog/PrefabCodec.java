package dev.shoal.catalog;

import dev.shoal.codec.DeclaredType;
import dev.shoal.codec.Prototype;
import dev.shoal.codec.WordBuffer;
import dev.shoal.data.Prefab;
import dev.shoal.data.Ref;
import dev.shoal.layout.Kind;
import dev.shoal.layout.StringType;
import dev.shoal.save.VarintReader;
import dev.shoal.world.SaveException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A prefab is its name, its entity type's or none, and then each component's name, layout hash and stream. Its children are a component whose name is followed by their number and then by each. */
record PrefabCodec(Schema schema) implements RowCodec<Prefab> {
    private static final String CHILDREN = "#children";

    @Override
    public long layoutHash() {
        return 0;
    }

    @Override
    public Ref<Prefab> key(Prefab row) {
        return Ref.of(row.name());
    }

    @Override
    public String keyText(Prefab row) {
        return row.name();
    }

    @Override
    public List<Prefab> protect(List<Prefab> rows) {
        return Prototype.listOf(rows.stream().map(this::copier).toList());
    }

    @Override
    public void flatten(Prefab row, WordBuffer words) {
        Class<?> type = row.entityType();
        text(row.name(), words);
        text(type == null ? "" : schema.entry(type, Kind.ENTITY_TYPE).toString(), words);
        words.put(row.components().size());
        if (row.has(Prefab.Children.class)) {
            text(CHILDREN, words);
            words.put(row.children().size());
            row.children().forEach(child -> flatten(child, words));
        }
        ownComponents(row)
                .sorted(Comparator.comparing(component -> schema.nameOf(component.getClass())))
                .forEachOrdered(component -> {
                    DeclaredType<?> data = typeOf(component);
                    text(data.toString(), words);
                    words.put(data.layout.hash());
                    data.flattenAny(component, words);
                });
    }

    @Override
    public Prefab read(LongSupplier in) {
        return read(in, 0);
    }

    private Prefab read(LongSupplier in, int depth) {
        VarintReader.require(depth <= Prefab.Children.MAX_DEPTH, "a prefab has too many generations");
        String name = text(in);
        String type = text(in);
        List<Object> components = new ArrayList<>();
        for (long left = in.getAsLong(); left > 0; left--) {
            String component = text(in);
            if (component.equals(CHILDREN)) {
                long count = in.getAsLong();
                VarintReader.require(
                        count >= 0 && count <= Prefab.Children.MAX_COUNT, "a prefab has too many children");
                components.add(new Prefab.Children(
                        Stream.generate(() -> read(in, depth + 1)).limit(count).toList()));
                continue;
            }
            DeclaredType<?> data = named(component, Kind.COMPONENT);
            if (in.getAsLong() != data.layout.hash()) {
                throw new SaveException("it was baked when " + data + " had other fields. Bake it again.");
            }
            components.add(new RecordCodec<>(data).read(in));
        }
        return new Prefab(name, type.isEmpty() ? null : named(type, Kind.ENTITY_TYPE).type, components);
    }

    private Supplier<Prefab> copier(Prefab prefab) {
        if (!isMutable(prefab)) {
            return () -> prefab;
        }
        List<Object> copies = Prototype.listOf(prefab.components().stream()
                .<Supplier<?>>map(this::componentCopier)
                .toList());
        return () -> new Prefab(prefab.name(), prefab.entityType(), copies);
    }

    private Supplier<?> componentCopier(Object component) {
        if (component instanceof Prefab.Children(List<Prefab> children)) {
            List<Prefab> copies = protect(children);
            return () -> new Prefab.Children(copies);
        }
        return Prototype.of(typeOf(component), component);
    }

    private boolean isMutable(Prefab prefab) {
        return ownComponents(prefab).map(this::typeOf).anyMatch(DeclaredType::isMutable)
                || prefab.children().stream().anyMatch(this::isMutable);
    }

    private static Stream<Object> ownComponents(Prefab prefab) {
        return prefab.components().stream().filter(component -> !(component instanceof Prefab.Children));
    }

    private DeclaredType<?> typeOf(Object component) {
        return schema.entry(component.getClass(), Kind.COMPONENT).data;
    }

    private DeclaredType<?> named(String name, Kind kind) {
        return schema.entries.stream()
                .filter(entry -> entry.kind == kind && entry.toString().equals(name))
                .findFirst()
                .orElseThrow(() -> new SaveException("it has " + name.replaceAll("\\p{C}", "?")
                        + ", and the game does not. Name it in @Game(schema = ...), or bake again."))
                .data;
    }

    private static void text(String text, WordBuffer words) {
        StringType.ANY.write(text, "A prefab's name", words::put);
    }

    private static String text(LongSupplier in) {
        long count = in.getAsLong();
        VarintReader.require(count >= 0 && count <= StringType.MAX_BYTES / Long.BYTES, "a name is too long");
        return StringType.ANY.read((int) count, in);
    }
}
