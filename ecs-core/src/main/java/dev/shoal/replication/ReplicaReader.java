package dev.shoal.replication;

import dev.shoal.raw.Hash;
import dev.shoal.save.VarintReader;
import dev.shoal.state.ArrayStore;
import dev.shoal.state.State;
import dev.shoal.storage.Archetype;
import dev.shoal.storage.EntityIndex;
import dev.shoal.storage.Store;
import java.util.Arrays;
import java.util.NavigableMap;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Fills a thin client's state from rows in the order of their slots. It throws {@code SaveException} for rows of another game. */
public final class ReplicaReader implements RowSink {
    private final ReplicatedTypes types;
    private final State state;
    private final NavigableMap<Integer, Store> singletons;
    private int lastSlot = -1;

    /** Empties the state, and makes room for so many slots. */
    public ReplicaReader(ReplicatedTypes types, State state, long tick, long slots) {
        this.types = types;
        this.state = state;
        state.validity().renew();
        state.entities().tables().sweepIfSparse();
        state.clear();
        state.variables().beginTick(tick);
        VarintReader.require(slots <= EntityIndex.MAX_SLOTS, "an entity is invalid");
        state.entities().index().reset((int) slots, new long[0]);
        singletons = types.singletons(state, state.stores());
    }

    @Override
    public void accept(long entity, int[] marked, long[][] values) {
        int[] ids = IntStream.of(marked).map(Precision::typeOf).toArray();
        VarintReader.require(IntStream.of(ids).distinct().count() == ids.length, "a component comes twice");
        if (entity == 0) {
            fill(marked, values, singletons::get, _ -> 0);
            fillArrays(ids, values);
            return;
        }
        long generation = entity >>> Integer.SIZE;
        VarintReader.require(
                EntityIndex.slotOf(entity) > lastSlot && generation > 0 && generation <= EntityIndex.MAX_GENERATION,
                "an entity is invalid or comes twice");
        lastSlot = EntityIndex.slotOf(entity);
        VarintReader.require(
                IntStream.of(ids)
                        .allMatch(type ->
                                type >= 0 && type < state.schema().tableLayouts.size()),
                "an entity has an unknown component");
        Archetype table =
                state.entities().tableOf(null, IntStream.of(ids).sorted().toArray());
        int row = table.grow(1);
        // The real origin key would tell what caused the spawn. A handle never comes back on a server, so it serves as
        // well.
        table.identify(row, entity, Hash.finish(entity));
        state.entities().index().place(entity, table, row);
        fill(marked, values, table::values, type -> table.valueRow(state.stores(), row, type));
        for (int type : ids) {
            if (state.stores().sparse().contains(type)) {
                state.stores().sparse().mark(table, row, type);
            }
        }
    }

    private void fill(int[] marked, long[][] values, IntFunction<@Nullable Store> stores, IntUnaryOperator rows) {
        for (int i = 0; i < marked.length; i++) {
            VarintReader.require(
                    marked[i] >= 0 && (i == 0 || marked[i] > marked[i - 1]), "a component is out of place");
            int type = Precision.typeOf(marked[i]);
            Store store = stores.apply(type);
            if (store != null) {
                state.fill(store, rows.applyAsInt(type), types.restore(marked[i], values[i]));
            }
        }
    }

    /** An array that this version of the extension lacks is left out. */
    private void fillArrays(int[] ids, long[][] values) {
        for (int i = 0; i < ids.length; i++) {
            if (ids[i] >= types.firstArray() && values[i].length > 0 && values[i][0] == ReplicatedTypes.SETUPS) {
                state.setups().fill(Arrays.copyOfRange(values[i], 1, values[i].length));
            }
        }
        for (ArrayStore array : state.arrays().replicated()) {
            for (int i = 0; i < ids.length; i++) {
                long[] words = values[i];
                if (ids[i] >= types.firstArray() && words.length > 0 && words[0] == array.nameHash()) {
                    boolean fits = array.fill(
                            words.length - 1,
                            Arrays.stream(words, 1, words.length).iterator()::nextLong);
                    VarintReader.require(fits, "an array holds a value outside its type");
                }
            }
        }
    }
}
