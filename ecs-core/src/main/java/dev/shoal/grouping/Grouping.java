package dev.shoal.grouping;

import dev.shoal.catalog.LeafField;
import dev.shoal.column.ColumnMut;
import dev.shoal.column.Indices;
import dev.shoal.layout.Scalar;
import dev.shoal.query.ChunkIndex;
import dev.shoal.query.ChunkList;
import dev.shoal.query.LoopPosition;
import dev.shoal.query.MatchingTables;
import dev.shoal.raw.IntList;
import dev.shoal.raw.Raw;
import dev.shoal.scratch.ColumnType;
import dev.shoal.scratch.FloatColumn;
import dev.shoal.scratch.GroupCacheLines;
import dev.shoal.scratch.PackedColumns;
import dev.shoal.scratch.PackedFloats;
import dev.shoal.scratch.ScratchColumn;
import dev.shoal.state.Activity;
import dev.shoal.storage.Archetype;
import dev.shoal.storage.EntityIndex;
import dev.shoal.world.Chunk;
import dev.shoal.world.Entity;
import dev.shoal.world.Field;
import dev.shoal.world.Groups;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The groups of a query's entities, and their reductions. */
public final class Grouping implements Groups {
    /**
     * Above this many entities nothing is summed in advance, since the groups' cache lines could take much of the
     * scratch limit.
     */
    private static final int MAX_PRESUMMED_ENTITIES = 1 << 20;
    /** What the scratch limit is charged for the arrays: about their size when every entity is a group. */
    private static final int BYTES_PER_ENTITY = 192;

    final PackedColumns packed;
    final PackedFloats packedFloats;

    private final GroupingContext context;
    private final ChunkList chunks;
    /** Null in a game without sparse components, where {@link #tableStarts} finds the rows. */
    private final @Nullable ChunkIndex index;

    private final GroupAssignment assignment;
    private final Map<MatchingTables, GroupingPrediction> predictions = new HashMap<>();
    private final Reduction reduction;
    /** Per table id: the index of its first entity, or -1. */
    private int[] tableStarts = new int[0];

    /** The tables that have a start. */
    private final IntList tableIds = new IntList();

    /** Per entity. */
    int[] groups = new int[0];

    /** Negative once expired. */
    private int count = -1;

    Grouping(GroupingContext context) {
        this.context = context;
        chunks = new ChunkList(context.stores(), context.scratchBudget());
        index = context.stores().sparse().isEmpty() ? null : new ChunkIndex(chunks);
        reduction = new Reduction(context, chunks);
        // A job packs its columns over the sums, whose lines are still in the cache.
        GroupCacheLines lines = context.scratch().newCacheLines();
        assignment = new GroupAssignment(context, chunks, lines);
        packed = new PackedColumns(lines, context.scratch().kernels.wordTransposer);
        packedFloats = new PackedFloats(context.scratch().kernels.transposer, context.scratchBudget());
    }

    Groups group(MatchingTables selection, LeafField<?> field, long cellSize) {
        chunks.collect(selection, context.stores());
        int keyType = reduction.requireField(field);
        if (!predictions.containsKey(selection)) {
            predictions.put(selection, new GroupingPrediction(context.schema(), chunks));
        }
        GroupingPrediction prediction = predictions.get(selection);
        prediction.begin(
                field,
                cellSize,
                context.activity().loop() != Activity.Loop.EACH
                        && chunks.firstIndex(chunks.size()) <= MAX_PRESUMMED_ENTITIES);
        makeRoom();
        assignment.take(prediction, keyType, groups);
        count = assignment.whole().count;
        return this;
    }

    void expire() {
        count = -1;
        packed.expire();
        packedFloats.expire();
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
        long place = count() == 0 ? EntityIndex.ABSENT : context.locator().find(context.stores(), entity.bits());
        if (place == EntityIndex.ABSENT) {
            return -1;
        }
        Archetype table = context.locator().tableAt(place);
        int row = EntityIndex.rowAt(place);
        if (index != null) {
            int at = index.indexOf(table, row);
            return at < 0 ? -1 : groups[at];
        }
        return startOf(table) < 0 || row >= table.identity().settledRows() ? -1 : groups[startOf(table) + row];
    }

    @Override
    public Indices of(Chunk chunk) {
        LoopPosition loop = (LoopPosition) chunk;
        return loop.scratch().indices(groups, firstIndexOf(loop), loop.size(), count);
    }

    /** Each entity's group. A loop's chunk begins at {@link #firstIndexOf}. */
    public int[] groupOfEntity() {
        return groups;
    }

    /** Where a loop's chunk begins in {@link #groups}. */
    public int firstIndexOf(LoopPosition loop) {
        int first = count() == 0 ? -1 : index != null ? index.align(loop, groups) : startOf(loop.table());
        if (first < 0) {
            throw new IllegalArgumentException(
                    "This chunk's entities were not grouped. Give the job the filters of the query.");
        }
        return index != null ? first : first + loop.firstRow();
    }

    @Override
    public int size(int group) {
        return assignment.whole().sizes[Objects.checkIndex(group, count())];
    }

    @Override
    public Entity first(int group) {
        return new Entity(chunks.entity(assignment.whole().firstIndices[Objects.checkIndex(group, count())]));
    }

    @Override
    public <T> ColumnMut<T> sum(Field<T> field) {
        return isFloating(field) ? floatingSums((LeafField<T>) field, false) : sums((LeafField<T>) field);
    }

    @Override
    public <T> ColumnMut<T> mean(Field<T> field) {
        return isFloating(field)
                ? floatingSums((LeafField<T>) field, true)
                : sums((LeafField<T>) field).divideByWhole(assignment.whole().sizes);
    }

    @Override
    public <T> ColumnMut<T> min(Field<T> field) {
        return extremes(Reduction.Operator.MIN, field);
    }

    @Override
    public <T> ColumnMut<T> max(Field<T> field) {
        return extremes(Reduction.Operator.MAX, field);
    }

    private <T> ScratchColumn<T> sums(LeafField<T> field) {
        int place = placeInSums(field);
        if (place < 0) {
            return reduce(Reduction.Operator.SUM, field);
        }
        // Checked mode runs the reduction too, because only that reports an overflow.
        ScratchColumn<T> sums = Raw.CHECKED
                ? reduce(Reduction.Operator.SUM, field)
                : context.scratch().fresh(ColumnType.of(field.type()), count);
        assignment.whole().sums.copySums(place, sums);
        return sums;
    }

    private <T> ColumnMut<T> floatingSums(LeafField<T> field, boolean mean) {
        int place = placeInSums(field);
        if (place < 0) {
            return reduction.ofFloating(
                    Reduction.Operator.SUM, field, groups, count, mean ? assignment.whole().sizes : null);
        }
        FloatColumn<T> sums = context.scratch().freshFloats(ColumnType.of(field.type()), count);
        context.scratch().inRanges(count, (from, to) -> assignment.whole().sums.copyFloats(place, sums, from, to));
        return mean ? sums.divideByWhole(assignment.whole().sizes) : sums;
    }

    /** A field's position among the sums that were made in advance and still hold, or -1. */
    private int placeInSums(LeafField<?> field) {
        // Refuse a call from a job's thread before it can change the prediction.
        context.scratch().requireUnshared();
        int place = count() == 0 ? -1 : assignment.prediction().ask(field);
        return packed.isCurrent() ? -1 : place;
    }

    private <T> ColumnMut<T> extremes(Reduction.Operator operator, Field<T> field) {
        return isFloating(field)
                ? reduction.ofFloating(operator, (LeafField<T>) field, groups, count(), null)
                : reduce(operator, field);
    }

    private static boolean isFloating(Field<?> field) {
        return ((LeafField<?>) field).leaf().type() instanceof Scalar scalar && scalar.isFloating();
    }

    private <T> ScratchColumn<T> reduce(Reduction.Operator operator, Field<T> field) {
        return reduction.of(operator, (LeafField<T>) field, groups, count(), assignment.sliceCount);
    }

    private int startOf(Archetype table) {
        return table.id() < tableStarts.length ? tableStarts[table.id()] : -1;
    }

    private void makeRoom() {
        int entities = chunks.firstIndex(chunks.size());
        int halves = index == null ? 1 : 2;
        if (groups.length < halves * entities) {
            int length = entities + entities / 8;
            context.scratchBudget().take((long) (length - groups.length / halves) * BYTES_PER_ENTITY);
            groups = new int[halves * length];
        }
        if (index != null) {
            index.refresh();
            return;
        }
        if (tableStarts.length < context.stores().registry().idBound()) {
            tableStarts = new int[context.stores().registry().idBound()];
            Arrays.fill(tableStarts, -1);
        }
        for (int i = 0; i < tableIds.size(); i++) {
            tableStarts[tableIds.get(i)] = -1;
        }
        tableIds.clear();
        for (int chunk = 0; chunk < chunks.size(); chunk++) {
            if (chunks.block(chunk) == 0) {
                tableStarts[chunks.table(chunk).id()] = chunks.firstIndex(chunk);
                tableIds.add(chunks.table(chunk).id());
            }
        }
    }
}
