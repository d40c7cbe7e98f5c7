package dev.shoal.runtime;

import static java.util.Objects.requireNonNull;

import dev.shoal.column.ColumnMut;
import dev.shoal.column.Indices;
import dev.shoal.jobs.Workers;
import dev.shoal.layout.Layout;
import dev.shoal.raw.IntList;
import dev.shoal.raw.Numbering;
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
 * Numbers the groups of a selection. Each thread numbers a slice of the chunks, and the slices merge in order, so the
 * numbers are those that one thread would give.
 */
final class Grouping implements Groups {
    /** A slice of fewer chunks would not repay its merge. */
    private static final int MIN_SLICE_CHUNKS = 4;
    /** An entity's group and, at worst, a group of its own in two numberings. */
    private static final int BYTES_PER_ENTITY = 64;

    private final Engine engine;
    private final ChunkList chunks;
    private final List<Slice> slices = new ArrayList<>();
    private final Reduction reduction;
    private final Workers.Task numberSlice = (slice, _) -> number(slices.get(slice));
    private final Workers.Task renumberSlice = (slice, _) -> renumber(slices.get(slice));
    /** Per table id: the index of its first entity, or -1. */
    private int[] tableStarts = new int[0];
    /** Per entity. */
    private int[] groups = new int[0];
    /** Per group. */
    private int[] sizes = new int[0];

    private final IntList firstIndices = new IntList();
    private @Nullable LeafField<?> key;
    private int keyType;
    private long cellSize;
    /** Negative once expired. */
    private int count = -1;

    private static final class Slice {
        final Numbering numbering = new Numbering();
        final long[] keys = new long[Layout.CHUNK_ROWS];
        /** Per group of its own: the merged number. */
        final IntList merged = new IntList();
        /** Per group of its own. */
        int[] sizes = new int[64];

        final IntList firstIndices = new IntList();
        int fromChunk;
        int toChunk;
    }

    Grouping(Engine engine) {
        this.engine = engine;
        chunks = new ChunkList(engine.state.tables);
        reduction = new Reduction(engine, chunks);
    }

    Groups group(Selection selection, LeafField<?> field, long size) {
        chunks.collect(selection);
        key = field;
        keyType = reduction.requireField(field);
        cellSize = size;
        makeRoom();
        int sliceCount = Math.clamp(chunks.size() / MIN_SLICE_CHUNKS, 1, engine.workers.threads());
        for (int i = 0; i < sliceCount; i++) {
            if (i == slices.size()) {
                slices.add(new Slice());
            }
            slices.get(i).fromChunk = chunks.size() * i / sliceCount;
            slices.get(i).toChunk = chunks.size() * (i + 1) / sliceCount;
        }
        engine.workers.run(sliceCount, numberSlice);
        merge(sliceCount);
        engine.workers.run(sliceCount, renumberSlice);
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
        if (count() == 0 || startOf(loop.table()) < 0) {
            throw new IllegalArgumentException("This chunk's entities were not grouped. Give the job the filters of the query.");
        }
        return loop.scratch.indices(groups, startOf(loop.table()) + loop.firstRow(), loop.size(), count);
    }

    @Override
    public int size(int group) {
        return sizes[Objects.checkIndex(group, count())];
    }

    @Override
    public Entity first(int group) {
        return new Entity(chunks.entity(firstIndices.get(Objects.checkIndex(group, count()))));
    }

    @Override
    public <T> ColumnMut<T> sum(Field<T> field) {
        return reduction.of(Reduction.Operator.SUM, field, groups, count());
    }

    @Override
    public <T> ColumnMut<T> mean(Field<T> field) {
        return reduction.mean(field, groups, count(), sizes);
    }

    @Override
    public <T> ColumnMut<T> min(Field<T> field) {
        return reduction.of(Reduction.Operator.MIN, field, groups, count());
    }

    @Override
    public <T> ColumnMut<T> max(Field<T> field) {
        return reduction.of(Reduction.Operator.MAX, field, groups, count());
    }

    private int startOf(Table table) {
        return table.id() < tableStarts.length ? tableStarts[table.id()] : -1;
    }

    private void makeRoom() {
        int entities = chunks.firstIndex(chunks.size());
        if (groups.length < entities) {
            int length = entities + entities / 4;
            engine.scratchBudget.require((long) (length - groups.length) * BYTES_PER_ENTITY);
            engine.scratchBudget.count((long) (length - groups.length) * BYTES_PER_ENTITY);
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

    private void number(Slice slice) {
        slice.numbering.clear();
        slice.firstIndices.clear();
        for (int chunk = slice.fromChunk; chunk < slice.toChunk; chunk++) {
            int rows = chunks.rows(chunk);
            GroupKeys.read(chunks.memory(chunk, keyType), requireNonNull(key), cellSize, slice.keys, rows);
            if (slice.sizes.length < slice.numbering.size() + rows) {
                slice.sizes = Arrays.copyOf(slice.sizes, 2 * (slice.numbering.size() + rows));
            }
            numberChunk(slice, chunks.firstIndex(chunk), rows);
        }
    }

    private void numberChunk(Slice slice, int firstIndex, int rows) {
        for (int row = 0; row < rows; row++) {
            int group = slice.numbering.numberOf(slice.keys[row]);
            if (group == slice.firstIndices.size()) {
                slice.firstIndices.add(firstIndex + row);
                slice.sizes[group] = 0;
            }
            slice.sizes[group]++;
            groups[firstIndex + row] = group;
        }
    }

    /** The first slice's numbers stand, and its numbering takes in the others' keys. */
    private void merge(int sliceCount) {
        Numbering all = slices.getFirst().numbering;
        firstIndices.clear();
        for (int i = 0; i < sliceCount; i++) {
            Slice slice = slices.get(i);
            int own = slice.firstIndices.size();
            if (sizes.length < firstIndices.size() + own) {
                sizes = Arrays.copyOf(sizes, 2 * (firstIndices.size() + own));
            }
            slice.merged.clear();
            for (int group = 0; group < own; group++) {
                int merged = i == 0 ? group : all.numberOf(slice.numbering.key(group));
                if (merged == firstIndices.size()) {
                    firstIndices.add(slice.firstIndices.get(group));
                    sizes[merged] = 0;
                }
                sizes[merged] += slice.sizes[group];
                slice.merged.add(merged);
            }
        }
        count = firstIndices.size();
    }

    private void renumber(Slice slice) {
        if (slice.fromChunk > 0) {
            for (int i = chunks.firstIndex(slice.fromChunk), end = chunks.firstIndex(slice.toChunk); i < end; i++) {
                groups[i] = slice.merged.get(groups[i]);
            }
        }
    }
}
