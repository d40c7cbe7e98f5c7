package dev.shoal.query;

import dev.shoal.catalog.Schema;
import dev.shoal.codec.WordBuffer;
import dev.shoal.layout.Layout;
import dev.shoal.layout.Scalar;
import dev.shoal.raw.Hash;
import dev.shoal.state.ArrayStore;
import dev.shoal.state.ArrayStores;
import dev.shoal.state.State;
import dev.shoal.storage.Archetype;
import dev.shoal.storage.Contents;
import dev.shoal.storage.EntityIndex;
import dev.shoal.storage.Pages;
import dev.shoal.storage.Store;
import dev.shoal.world.Filter;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One component of one system's {@code @Changed} filter. For each slot of the entity index it keeps a hash of the entity and
 * the value that the system last saw there. Those hashes are state, so the filter rolls back and is saved with the world.
 */
public final class ChangeDetector implements ComponentMirror.Listener {
    private final State state;
    private final int type;
    private final MatchingTables selection;
    private final ArrayStore seen;
    private final WordBuffer value = new WordBuffer();
    private final BitSet doubtful = new BitSet();
    private ComponentMirror mirror;

    /** Per block of {@link #seen}: its hash when it last agreed with the mirror. */
    private long[] agreed = new long[0];

    public ChangeDetector(State state, String system, Schema.Entry component) {
        if (component.sparse) {
            throw new IllegalArgumentException(
                    system + " has @Changed for " + component + ", which has become @Sparse");
        }
        this.state = state;
        type = component.id;
        selection = new MatchingTables(state.schema(), state.stores(), Filter.of(component.data.type));
        seen = state.arrays().declare(ArrayStores.CHANGED + system + " " + component, Scalar.INT64);
        mirror = new ComponentMirror(selection, type, this::hashOf);
    }

    /** Fills a subset with the entities in which any of some components has changed, and counts those as seen. */
    public static void collect(List<ChangeDetector> detectors, RowSubset into) {
        into.clear();
        for (int i = 0; i < detectors.size(); i++) {
            detectors.get(i).update(into);
        }
    }

    /** Counts as seen what the system itself has written. */
    public void acknowledge() {
        update(null);
    }

    public void dropCache() {
        mirror = new ComponentMirror(selection, type, this::hashOf);
        agreed = new long[0];
    }

    @Override
    public void left(long entity, long word) {
        doubtful.set(EntityIndex.slotOf(entity));
    }

    @Override
    public void came(long entity, long word) {
        left(entity, word);
    }

    private void update(@Nullable RowSubset into) {
        Store store = seen.store();
        seen.resize(state.entities().index().slotCount(state.stores()));
        int blocks = Pages.blocksFor(store.rows());
        agreed = agreed.length == blocks ? agreed : Arrays.copyOf(agreed, blocks);
        mirror.refresh(state.stores(), this);
        for (int block = 0; block < blocks; block++) {
            // A restore has changed it, or it has grown.
            if (store.blockHash(block) != agreed[block]) {
                doubtful.set(block * Layout.CHUNK_ROWS, (block + 1) * Layout.CHUNK_ROWS);
            }
        }
        for (int slot = doubtful.nextSetBit(0);
                slot >= 0 && slot < store.rows();
                slot = doubtful.nextSetBit(slot + 1)) {
            long entity = mirror.entityIn(slot);
            if (store.get(slot, 0) != mirror.wordOf(entity)) {
                store.set(slot, 0, mirror.wordOf(entity));
                if (entity != 0 && into != null) {
                    into.add(state.entities().locate(state.stores(), entity));
                }
            }
        }
        doubtful.clear();
        for (int block = 0; block < blocks; block++) {
            agreed[block] = store.blockHash(block);
        }
    }

    /** Never zero. */
    private long hashOf(Contents contents, Archetype table, int row) {
        table.readValue(contents, row, type, value.cleared());
        long hash = Hash.fold(Hash.GOLDEN, table.entity(row));
        for (int i = 0; i < value.size; i++) {
            hash = Hash.fold(hash, value.array[i]);
        }
        return Hash.finish(hash) | 1;
    }
}
