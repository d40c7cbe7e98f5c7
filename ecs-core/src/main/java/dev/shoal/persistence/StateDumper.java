package dev.shoal.persistence;

import dev.shoal.catalog.Revised;
import dev.shoal.catalog.Schema;
import dev.shoal.codec.DeclaredType;
import dev.shoal.codec.WordBuffer;
import dev.shoal.layout.Kind;
import dev.shoal.layout.Layout;
import dev.shoal.raw.Revision;
import dev.shoal.save.Labels;
import dev.shoal.save.StateDump;
import dev.shoal.save.ValueTrees;
import dev.shoal.state.ArrayStore;
import dev.shoal.state.FixedStore;
import dev.shoal.state.SeatTable;
import dev.shoal.state.State;
import dev.shoal.storage.Archetype;
import dev.shoal.storage.Contents;
import dev.shoal.storage.Pages;
import dev.shoal.storage.Store;
import dev.shoal.world.Entity;
import dev.shoal.world.Saved;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Reads a state as labelled values. A {@link StateDump} has all that the checksum covers, so unequal checksums always show in a diff. */
public record StateDumper(State state, Contents contents) {
    public StateDump take() {
        Map<String, Object> world = new LinkedHashMap<>();
        globals().forEach((name, value) -> world.put(name, value.get()));
        Map<Entity, Map<String, Object>> entities = new LinkedHashMap<>();
        for (Archetype table : contents.tables().list()) {
            Pages identity = contents.of(table.identity());
            for (int row = 0; !table.isGraveyard() && row < identity.settledRows(); row++) {
                entities.put(new Entity(identity.get(row, 0)), entity(table, row, identity.get(row, 1)));
            }
        }
        return new StateDump(world, entities);
    }

    /** The constants, the singletons and the world's own state, by name. */
    public Map<String, Supplier<Object>> globals() {
        Map<String, Supplier<Object>> world = new LinkedHashMap<>();
        world.put("#ticksPerSecond", () -> (long) state.schema().game.ticksPerSecond());
        world.put("#schema", () -> HexFormat.of().toHexDigits(state.schema().hash));
        state.setups().constants(contents).all().forEach((id, values) -> {
            Schema.Entry entry = state.schema().entries.get(id);
            List<Object> trees = Labels.lazyList(values.size(), seat -> describe(values.get(seat)));
            world.put(entry.toString(), () -> entry.kind == Kind.SEAT_SETUP ? trees : trees.getFirst());
        });
        state.constants()
                .dataHashes
                .forEach((name, hash) -> world.put(name, () -> HexFormat.of().toHexDigits(hash)));
        if (!state.fixed(contents).equals(state.fixedStores().inOrder(Revision.LATEST))) {
            world.put(Revised.PREFIX, () -> (long) state.variables().revision(contents));
        }
        state.fixed(contents).forEach(fixed -> world.put(fixed.name(), () -> fixed(fixed)));
        for (ArrayStore array : state.arrays().all()) {
            Pages pages = contents.of(array.store());
            world.put(array.name(), () -> Labels.lazyList(pages.rows(), index -> pages.get(index, 0)));
        }
        world.put("#slots", () -> (long) state.entities().index().slotCount(contents));
        world.put(
                "#free",
                () -> LongStream.of(state.entities().index().freeHandles(contents))
                        .mapToObj(Entity::new)
                        .toList());
        return world;
    }

    /** A component, or the entity type, that a row has. */
    public Object component(Archetype table, int row, int type) {
        Store store = table.values(type);
        return store == null
                ? new Saved(state.schema().entries.get(type).toString(), Map.of())
                : value(store, table.valueRow(contents, row, type));
    }

    /** A value of any declaration but an entity type. */
    public Saved describe(Object value) {
        DeclaredType<?> type = state.schema().entry(value.getClass()).data;
        WordBuffer stream = new WordBuffer();
        type.flattenAny(value, stream);
        return tree(type.layout, stream);
    }

    public Labels labels() {
        return new Labels(state.constants()::keyOf);
    }

    private Object fixed(FixedStore fixed) {
        Store store = fixed.store();
        if (fixed.name().equals(SeatTable.INPUT)) {
            int seats = state.seats().seats();
            Map<String, Object> inputs = new LinkedHashMap<>();
            for (int seat = 0; seat < seats; seat++) {
                inputs.put(
                        "seat" + seat,
                        new Saved(
                                "Inputs",
                                new TreeMap<>(Map.of(
                                        "current", value(store, seat), "previous", value(store, seats + seat)))));
            }
            return new Saved(SeatTable.INPUT, inputs);
        }
        return store.layout().kind() == Kind.SINGLETON
                ? value(store, 0)
                : IntStream.range(0, store.rows())
                        .mapToObj(row -> value(store, row))
                        .toList();
    }

    private Map<String, Object> entity(Archetype table, int row, long origin) {
        Map<String, Object> parts = new LinkedHashMap<>();
        for (int type : table.typeIds(contents, row)) {
            parts.put(state.schema().entries.get(type).toString(), component(table, row, type));
        }
        parts.put("#origin", HexFormat.of().toHexDigits(origin));
        parts.put("#row", (long) row);
        return parts;
    }

    private Object value(Store store, int row) {
        WordBuffer stream = new WordBuffer();
        state.stores().marshal().readRow(contents, store, row, stream::put);
        return tree(store.layout(), stream);
    }

    private Saved tree(Layout layout, WordBuffer stream) {
        return (Saved) labels().of(layout.shape(), ValueTrees.read(layout.shape(), stream::next, Long.MAX_VALUE));
    }
}
