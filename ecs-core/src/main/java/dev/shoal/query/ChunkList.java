package dev.shoal.query;

import static java.util.Objects.requireNonNull;

import dev.shoal.raw.IntList;
import dev.shoal.storage.Archetype;
import dev.shoal.storage.Archetypes;
import dev.shoal.storage.Budget;
import dev.shoal.storage.Contents;
import dev.shoal.storage.Pages;
import dev.shoal.storage.Stores;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** The chunks of some {@link MatchingTables}, numbered so that threads can share them out. Under a filter with a sparse component, a chunk stands for the rows of its block that pass, and a block with none is left out. */
public final class ChunkList {
    private final Archetypes all;
    private final IntList tableIds = new IntList();
    /** Per chunk, then for the end: the entities before it. */
    private final IntList firstIndices = new IntList();

    private final IntList blocks = new IntList();

    /** Per chunk, if the filter selects rows. */
    private final List<RowMask> masks = new ArrayList<>();

    private @Nullable MatchingTables selection;
    private boolean selectsRows;
    /** Null unless {@link #memory} serves filters with sparse components. */
    private @Nullable ChunkCopies copies;

    /** Null unless only the first rows of each table count. */
    private @Nullable ToIntFunction<Archetype> rowLimit;

    public ChunkList(Archetypes all) {
        this.all = all;
    }

    /** A list whose {@link #memory} works under any filter. The copies that this takes are charged to a budget. */
    public ChunkList(Stores stores, Budget budget) {
        this(stores.registry());
        copies = new ChunkCopies(stores, budget);
    }

    /** From now on it takes only so many of a table's first rows. */
    public void limitRows(ToIntFunction<Archetype> limit) {
        rowLimit = limit;
    }

    public void collect(MatchingTables selection, Contents contents) {
        tableIds.clear();
        blocks.clear();
        firstIndices.clear();
        List<Archetype> tables = selection.tables(contents);
        this.selection = selection;
        selectsRows = selection.selectsRows();
        int index = 0;
        for (int i = 0; i < tables.size(); i++) {
            int rows = contents.of(tables.get(i).identity()).settledRows();
            rows = rowLimit == null ? rows : Math.min(rows, rowLimit.applyAsInt(tables.get(i)));
            for (int block = 0; block < Pages.blocksFor(rows); block++) {
                int count = selectsRows
                        ? selection
                                .select(contents, tables.get(i), block, nextMask())
                                .below(Pages.rowsIn(block, rows))
                                .count()
                        : Pages.rowsIn(block, rows);
                if (count == 0) {
                    continue;
                }
                tableIds.add(tables.get(i).id());
                blocks.add(block);
                firstIndices.add(index);
                index += count;
            }
        }
        firstIndices.add(index);
    }

    /** The rows of a chunk's block that pass, or null if the filter takes whole tables. */
    @Nullable
    RowMask mask(int chunk) {
        return selectsRows ? masks.get(chunk) : null;
    }

    private RowMask nextMask() {
        if (masks.size() == size()) {
            masks.add(new RowMask());
        }
        return masks.get(size());
    }

    public int size() {
        return blocks.size();
    }

    public Archetype table(int chunk) {
        return all.byId(tableIds.get(chunk));
    }

    public int block(int chunk) {
        return blocks.get(chunk);
    }

    /** The number of entities before a chunk. For the chunk number {@link #size()}, that is all of them. */
    public int firstIndex(int chunk) {
        return firstIndices.get(chunk);
    }

    /** A chunk's block of a component that it has, or, if the filter selects rows, a copy of those without gaps. */
    public MemorySegment memory(int chunk, int type) {
        if (selectsRows) {
            return requireNonNull(copies)
                    .of(chunk, type, table(chunk))
                    .gather(table(chunk), block(chunk), masks.get(chunk));
        }
        return requireNonNull(table(chunk).store(type)).read(block(chunk));
    }

    public boolean allHave(int type) {
        for (int chunk = 0; chunk < size(); chunk++) {
            if (!table(chunk).has(type)
                    && !(selectsRows && requireNonNull(selection).requires(type))) {
                return false;
            }
        }
        return true;
    }

    /** Rises with every write to a component that all have. */
    public long writeCount(int type) {
        long sum = 0;
        for (int chunk = 0;
                chunk < size();
                chunk += selectsRows
                        ? 1
                        : Pages.blocksFor(table(chunk).identity().settledRows())) {
            sum += requireNonNull(table(chunk).values(type)).writeCount();
        }
        return sum;
    }

    /** The entity at an index, counted over all the chunks. */
    public long entity(int index) {
        int chunk = firstIndices.countBelow(index + 1) - 1;
        int row = selectsRows ? masks.get(chunk).rowAt(index - firstIndex(chunk)) : index - firstIndex(chunk);
        return Archetype.entityIn(table(chunk).identity().read(block(chunk)), row);
    }

    /** The first chunk of a slice, if the chunks are cut into {@code slices} equal slices. */
    public int sliceStart(int slice, int slices) {
        return size() * slice / slices;
    }

    public int rows(int chunk) {
        return firstIndices.get(chunk + 1) - firstIndices.get(chunk);
    }
}
