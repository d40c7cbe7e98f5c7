package dev.shoal.persistence;

import dev.shoal.catalog.Schema;
import dev.shoal.codec.WordBuffer;
import dev.shoal.layout.Kind;
import dev.shoal.layout.StructType;
import dev.shoal.raw.LongList;
import dev.shoal.save.TypeDescriptions;
import dev.shoal.save.VarintReader;
import dev.shoal.state.State;
import dev.shoal.storage.Archetype;
import dev.shoal.storage.EntityIndex;
import dev.shoal.storage.Store;
import dev.shoal.world.Saved;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a save's components, free handles and tables into an emptied state. */
final class SavedEntities {
    private static final int MAX_TYPES = 4096;

    private final State state;
    private final VarintReader in;
    private final SavedValues values;
    private final List<SavedType> types = new ArrayList<>();
    /** Kept, since a game with sparse components saves many short tables. */
    private final IdentityHashMap<SavedType, Supplier<WordBuffer>> readers = new IdentityHashMap<>();

    private final BitSet takenSlots = new BitSet();
    private int slotCount;

    /** Reads one row of the current table. */
    private IntConsumer rowReader = _ -> {};

    private int nextRow;
    private int endRow;

    /** {@code entry} is null if the game no longer has it. */
    private record SavedType(StructType shape, List<Integer> parts, Schema.@Nullable Entry entry) {}

    SavedEntities(State state, VarintReader in, SavedValues values) {
        this.state = state;
        this.in = in;
        this.values = values;
    }

    void readHead() {
        int typeCount = in.count(MAX_TYPES, "the number of components");
        while (types.size() < typeCount) {
            StructType shape = TypeDescriptions.readStruct(in);
            types.add(new SavedType(
                    shape,
                    IntStream.of(ids(typeCount)).boxed().toList(),
                    values.entry(shape.name(), Kind.COMPONENT, Kind.ENTITY_TYPE)));
        }
        slotCount = in.upTo(EntityIndex.MAX_SLOTS, "the number of entities");
        state.stores().live().require((long) Long.BYTES * slotCount);
        LongList free = new LongList();
        for (int left = in.count(slotCount, "the number of free handles"); left > 0; left--) {
            free.accept(handle());
        }
        state.entities().index().reset(slotCount, free.toArray());
    }

    /** Reads about so many bytes, and returns whether the tables have ended. */
    boolean readRows(int bytes) {
        for (long rest = in.bytesLeft() - bytes; in.bytesLeft() > rest; rowReader.accept(nextRow++)) {
            if (nextRow == endRow) {
                int rows = in.count(slotCount, "a table's size");
                if (rows == 0) {
                    return true;
                }
                beginTable(
                        rows,
                        IntStream.of(ids(types.size())).mapToObj(types::get).toList());
            }
        }
        return false;
    }

    private void beginTable(int rows, List<SavedType> saved) {
        BitSet kept = new BitSet();
        BitSet gained = new BitSet();
        for (SavedType type : saved) {
            Schema.Entry entry = type.entry;
            if (entry == null || kept.get(entry.id)) {
                values.migrator.lose(type.shape.name());
            } else {
                kept.set(entry.id);
                gained.or(newParts(type, entry));
            }
        }
        SavedMoves moves = new SavedMoves(
                state.schema(), values, saved.stream().map(SavedType::shape).toList());
        moves.byTarget.keySet().forEach(kept::set);
        gained.andNot(kept);
        kept.or(gained);
        int[] all = kept.stream().toArray();
        Archetype table = state.entities().tableOf(null, all);
        nextRow = table.grow(rows);
        endRow = nextRow + rows;
        List<IntConsumer> columns = new ArrayList<>();
        for (int type : all) {
            if (state.stores().sparse().contains(type)) {
                columns.add(row -> state.stores().sparse().mark(table, row, type));
            }
        }
        for (int type : gained.stream().toArray()) {
            Store store = table.values(type);
            if (store != null) {
                columns.add(row -> state.fill(
                        store,
                        table.valueRow(state.stores(), row, type),
                        values.fresh(state.schema().entries.get(type).data)));
            }
        }
        if (moves.isEmpty()) {
            saved.forEach(type -> columns.add(column(type, table, kept)));
        } else {
            addMovedColumns(moves, saved, table, kept, columns);
        }
        rowReader = row -> {
            long entity = handle();
            table.identify(row, entity, in.getAsLong());
            state.entities().index().place(entity, table, row);
            for (IntConsumer column : columns) {
                column.accept(row);
            }
        };
    }

    /** What an entity type has gained since the save, which its entities get too. */
    private BitSet newParts(SavedType type, Schema.Entry entry) {
        BitSet parts = new BitSet();
        IntStream.of(entry.parts).forEach(parts::set);
        type.parts.stream()
                .map(part -> types.get(part).entry)
                .filter(Objects::nonNull)
                .forEach(part -> parts.clear(part.id));
        entry.data.ancestors().forEach(ancestor -> parts.set(state.schema().entry(ancestor.type).id));
        return parts;
    }

    /** Reads one component of a row. It clears its type in {@code unread}, so that a namesake is skipped. */
    private IntConsumer column(SavedType type, Archetype table, BitSet unread) {
        Schema.Entry entry = type.entry;
        if (entry == null || !unread.get(entry.id)) {
            return _ -> values.skip(type.shape);
        }
        unread.clear(entry.id);
        Supplier<WordBuffer> reader = readers.computeIfAbsent(
                type,
                _ -> values.reader(type.shape, entry.data.layout, entry.kind == Kind.COMPONENT ? entry.data : null));
        return filler(table, entry, reader);
    }

    /** Reads each row whole, before any of it is converted. */
    private void addMovedColumns(
            SavedMoves moves, List<SavedType> saved, Archetype table, BitSet unread, List<IntConsumer> columns) {
        columns.add(_ -> moves.readRow());
        moves.byTarget.forEach((id, move) -> {
            Schema.Entry entry = state.schema().entries.get(id);
            unread.clear(id);
            columns.add(filler(
                    table,
                    entry,
                    () -> values.streamOf(entry.data, move.conversion().apply(moves.entity()))));
        });
        for (int i = 0; i < saved.size(); i++) {
            int position = i;
            Schema.Entry entry = saved.get(i).entry;
            if (entry != null && unread.get(entry.id)) {
                unread.clear(entry.id);
                Function<Saved, WordBuffer> converter = values.converter(
                        saved.get(i).shape, entry.data.layout, entry.kind == Kind.COMPONENT ? entry.data : null);
                columns.add(filler(table, entry, () -> converter.apply(moves.component(position))));
            }
        }
    }

    private IntConsumer filler(Archetype table, Schema.Entry entry, Supplier<WordBuffer> reader) {
        Store store = table.values(entry.id);
        return row -> {
            WordBuffer stream = reader.get();
            if (store != null) {
                state.fill(store, table.valueRow(state.stores(), row, entry.id), stream);
            }
        };
    }

    private int[] ids(int typeCount) {
        int[] ids = new int[in.count(typeCount, "a number of components")];
        Arrays.setAll(ids, _ -> in.upTo(typeCount - 1, "a component's number"));
        return ids;
    }

    private long handle() {
        long entity = in.getAsLong();
        int slot = EntityIndex.slotOf(entity);
        long generation = entity >>> 32;
        VarintReader.require(
                slot >= 0
                        && slot < slotCount
                        && generation > 0
                        && generation <= EntityIndex.MAX_GENERATION
                        && !takenSlots.get(slot),
                "an entity is invalid or comes twice");
        takenSlots.set(slot);
        return entity;
    }
}
