package dev.shoal.runtime;

import static java.util.Objects.requireNonNull;

import dev.shoal.column.ColumnMut;
import dev.shoal.column.Indices;
import dev.shoal.jobs.Workers;
import dev.shoal.scratch.Lanes;
import dev.shoal.storage.EntityIndex;
import dev.shoal.storage.Table;
import dev.shoal.world.Chunk;
import dev.shoal.world.Entity;
import dev.shoal.world.Field;
import dev.shoal.world.Groups;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The groups of a selection. Each thread numbers a slice of the chunks, and the slices merge in order, so the numbers
 * are those that one thread would give.
 */
final class Grouping implements Groups {
    /** A slice of fewer chunks would not repay its merge. */
    private static final int MIN_SLICE_CHUNKS = 4;
    /** More slices would cost more in tables and merging than they save. */
    private static final int MAX_SLICES = 8;
    /** The most keys for which the slices' tables, together, repay their memory. */
    private static final int TABLE_KEYS_PER_ENTITY = 256;

    private static final int MAX_TABLE_KEYS = 1 << 27;
    /** What the scratch limit is charged for the arrays: about their size when every entity is a group. */
    private static final int BYTES_PER_ENTITY = 192;

    private final Engine engine;
    private final ChunkList chunks;
    private final List<GroupSlice> slices = new ArrayList<>(List.of(new GroupSlice()));
    private final Reduction reduction;
    private final Workers.Task measure = (slice, _) -> measure(slices.get(slice));
    private final Workers.Task number = (slice, _) -> number(slices.get(slice));
    private final Workers.Task renumber = (slice, _) -> renumber(slices.get(slice + 1));
    /** Per table id: the index of its first entity, or -1. */
    private int[] tableStarts = new int[0];
    /** Per entity. */
    int[] groups = new int[0];

    private @Nullable CellGrid grid;
    private int keyType;
    private int tableSize;
    private int sliceCount;
    /** Negative once expired. */
    private int count = -1;

    Grouping(Engine engine) {
        this.engine = engine;
        chunks = new ChunkList(engine.state.tables);
        reduction = new Reduction(engine, chunks);
    }

    Groups group(Selection selection, LeafField<?> field, long cellSize) {
        chunks.collect(selection);
        keyType = reduction.requireField(field);
        CellGrid cells = grid != null && grid.isFor(field, cellSize) ? grid : new CellGrid(field, cellSize);
        grid = cells;
        makeRoom();
        cutSlices();
        engine.workers.run(sliceCount, measure);
        cells.box().clear();
        for (int i = 0; i < sliceCount; i++) {
            cells.box().include(slices.get(i).bounds);
        }
        long keys = chunks.size() == 0 ? 0 : cells.fit();
        long affordable =
                Math.min(MAX_TABLE_KEYS, (long) TABLE_KEYS_PER_ENTITY * chunks.firstIndex(chunks.size()) / sliceCount);
        tableSize = keys <= affordable ? (int) keys : 0;
        engine.workers.run(sliceCount, number);
        for (int i = 1; i < sliceCount; i++) {
            slices.getFirst().absorb(slices.get(i));
        }
        engine.workers.run(sliceCount - 1, renumber);
        count = slices.getFirst().count;
        return this;
    }

    void expire() {
        count = -1;
    }

    @Override
    public int count() {
        if (count < 0) {
            throw new IllegalStateException("These groups were kept past the system that made them");
        }
        return count;
    }

    @Override
    public int of(Entity entity) {
        State state = engine.state;
        long place = count() == 0 ? EntityIndex.ABSENT : state.index.locate(state.stores, entity.bits());
        if (place == EntityIndex.ABSENT) {
            return -1;
        }
        Table table = state.tableAt(place);
        int row = EntityIndex.rowAt(place);
        return startOf(table) < 0 || row >= table.identity().settledRows() ? -1 : groups[startOf(table) + row];
    }

    @Override
    public Indices of(Chunk chunk) {
        Loop loop = (Loop) chunk;
        return loop.scratch.indices(groups, firstIndexOf(loop), loop.size(), count);
    }

    /** Where a loop's chunk begins in {@link #groups}. */
    int firstIndexOf(Loop loop) {
        if (count() == 0 || startOf(loop.table()) < 0) {
            throw new IllegalArgumentException(
                    "This chunk's entities were not grouped. Give the job the filters of the query.");
        }
        return startOf(loop.table()) + loop.firstRow();
    }

    @Override
    public int size(int group) {
        return slices.getFirst().sizes[Objects.checkIndex(group, count())];
    }

    @Override
    public Entity first(int group) {
        return new Entity(chunks.entity(slices.getFirst().firstIndices[Objects.checkIndex(group, count())]));
    }

    @Override
    public <T> ColumnMut<T> sum(Field<T> field) {
        return reduce(Reduction.Operator.SUM, field);
    }

    @Override
    public <T> ColumnMut<T> mean(Field<T> field) {
        return reduce(Reduction.Operator.SUM, field).divideByWhole(slices.getFirst().sizes);
    }

    @Override
    public <T> ColumnMut<T> min(Field<T> field) {
        return reduce(Reduction.Operator.MIN, field);
    }

    @Override
    public <T> ColumnMut<T> max(Field<T> field) {
        return reduce(Reduction.Operator.MAX, field);
    }

    private <T> Lanes<T> reduce(Reduction.Operator operator, Field<T> field) {
        return reduction.of(operator, (LeafField<T>) field, groups, count(), sliceCount);
    }

    private int startOf(Table table) {
        return table.id() < tableStarts.length ? tableStarts[table.id()] : -1;
    }

    private void makeRoom() {
        int entities = chunks.firstIndex(chunks.size());
        if (groups.length < entities) {
            int length = entities + entities / 8;
            engine.scratchBudget.take((long) (length - groups.length) * BYTES_PER_ENTITY);
            groups = new int[length];
        }
        if (tableStarts.length < engine.state.tables.sorted().length) {
            tableStarts = new int[2 * engine.state.tables.sorted().length];
        }
        Arrays.fill(tableStarts, -1);
        for (int chunk = 0; chunk < chunks.size(); chunk++) {
            if (chunks.block(chunk) == 0) {
                tableStarts[chunks.table(chunk).id()] = chunks.firstIndex(chunk);
            }
        }
    }

    private void cutSlices() {
        sliceCount =
                Math.clamp(chunks.size() / MIN_SLICE_CHUNKS, 1, Math.min(MAX_SLICES, engine.workers.activeThreads()));
        for (int i = 0; i < sliceCount; i++) {
            if (i == slices.size()) {
                slices.add(new GroupSlice());
            }
            slices.get(i).fromChunk = chunks.sliceStart(i, sliceCount);
            slices.get(i).toChunk = chunks.sliceStart(i + 1, sliceCount);
        }
    }

    private void measure(GroupSlice slice) {
        slice.bounds.clear();
        for (int chunk = slice.fromChunk; chunk < slice.toChunk; chunk++) {
            requireNonNull(grid).measure(chunks.memory(chunk, keyType), chunks.rows(chunk), slice.bounds);
        }
    }

    private void number(GroupSlice slice) {
        slice.clear(tableSize);
        for (int chunk = slice.fromChunk; chunk < slice.toChunk; chunk++) {
            slice.number(
                    requireNonNull(grid),
                    chunks.memory(chunk, keyType),
                    chunks.rows(chunk),
                    groups,
                    chunks.firstIndex(chunk));
        }
    }

    private void renumber(GroupSlice slice) {
        for (int i = chunks.firstIndex(slice.fromChunk), end = chunks.firstIndex(slice.toChunk); i < end; i++) {
            groups[i] = slice.merged[groups[i]];
        }
    }
}
