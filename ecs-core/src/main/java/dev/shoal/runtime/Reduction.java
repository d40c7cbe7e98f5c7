package dev.shoal.runtime;

import static java.util.Objects.requireNonNull;

import dev.shoal.jobs.Workers;
import dev.shoal.layout.Layout;
import dev.shoal.layout.Leaf;
import dev.shoal.layout.LeafType;
import dev.shoal.math.Fix;
import dev.shoal.raw.Bytes;
import dev.shoal.raw.Raw;
import dev.shoal.scratch.Lanes;
import dev.shoal.scratch.Shape;
import dev.shoal.simd.Kernel;
import dev.shoal.simd.Span;
import dev.shoal.world.Field;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reduces a field per group, each axis on a thread of its own and in the order of the rows. */
final class Reduction {
    /** Fewer chunks are done before another thread wakes. */
    private static final int MIN_SHARED_CHUNKS = 8;

    enum Operator {
        SUM(0),
        MIN(Long.MAX_VALUE),
        MAX(Long.MIN_VALUE);

        final long identity;

        Operator(long identity) {
            this.identity = identity;
        }
    }

    private final Engine engine;
    private final ChunkList chunks;
    private final Workers.Task task = (axis, _) -> reduce(axis);
    /** Per axis and group. Scattered updates are faster in an array than in a segment. */
    private final long[][] totals = new long[3][0];

    private Operator operator = Operator.SUM;
    private @Nullable Leaf leaf;
    private int type;
    private int[] groups = new int[0];
    private int count;
    private Span out = new Span();

    Reduction(Engine engine, ChunkList chunks) {
        this.engine = engine;
        this.chunks = chunks;
    }

    /** Returns the id of a field's component, which every chunk must have. */
    int requireField(LeafField<?> field) {
        int id = engine.state.schema.entry(field.owner().type).id;
        for (int chunk = 0; chunk < chunks.size(); chunk++) {
            if (!chunks.table(chunk).has(id)) {
                throw new IllegalArgumentException("Some entities of the query lack " + field + ". Add @With(" + field.owner() + ".class) to it.");
            }
        }
        return id;
    }

    <T> Lanes<T> of(Operator how, Field<T> field, int[] groupOfEntity, int groupCount) {
        // First, since it refuses a call from a job.
        Lanes<T> result = engine.systemScratch.fresh(Shape.of(field.type()), groupCount);
        type = requireField((LeafField<T>) field);
        leaf = ((LeafField<T>) field).leaf();
        operator = how;
        groups = groupOfEntity;
        count = groupCount;
        out = result;
        if (chunks.size() >= MIN_SHARED_CHUNKS) {
            engine.workers.run(result.axes(), task);
        } else {
            for (int axis = 0; axis < result.axes(); axis++) {
                reduce(axis);
            }
        }
        return result;
    }

    <T> Lanes<T> mean(Field<T> field, int[] groupOfEntity, int groupCount, int[] sizes) {
        Lanes<T> sums = of(Operator.SUM, field, groupOfEntity, groupCount);
        Lanes<Fix> divisors = engine.systemScratch.fresh(Shape.FIX, groupCount);
        for (int group = 0; group < groupCount; group++) {
            divisors.word(0, group, sizes[group] * Raw.ONE);
        }
        for (int axis = 0; axis < sums.axes(); axis++) {
            engine.kernels.run(Kernel.DIVIDE, sums, sums, divisors, 0, axis, groupCount);
        }
        return sums;
    }

    private void reduce(int axis) {
        if (totals[axis].length < count) {
            totals[axis] = new long[2 * count];
        }
        long[] total = totals[axis];
        Arrays.fill(total, 0, count, operator.identity);
        LeafType leafType = requireNonNull(leaf).type();
        long start = leaf.offsetBytes() + (long) axis * Layout.AXIS_STRIDE_BYTES;
        for (int chunk = 0; chunk < chunks.size(); chunk++) {
            MemorySegment block = chunks.memory(chunk, type);
            if (operator == Operator.SUM && leafType.sizeBytes() == Long.BYTES) {
                sum(block, start, total, chunks.firstIndex(chunk), chunks.rows(chunk));
            } else {
                fold(block, start, leafType, total, chunks.firstIndex(chunk), chunks.rows(chunk));
            }
        }
        MemorySegment.copy(total, 0, out.memory(), Bytes.LONG, out.start(axis), count);
    }

    private void sum(MemorySegment block, long start, long[] total, int firstIndex, int rows) {
        int[] groupOf = groups;
        for (int row = 0; row < rows; row++) {
            int group = groupOf[firstIndex + row];
            total[group] = Raw.add(total[group], block.get(Bytes.LONG, start + 8L * row));
        }
    }

    private void fold(MemorySegment block, long start, LeafType leafType, long[] total, int firstIndex, int rows) {
        int size = leafType.sizeBytes();
        for (int row = 0; row < rows; row++) {
            int group = groups[firstIndex + row];
            long word = Bytes.read(block, start + (long) row * size, size, leafType.signed());
            total[group] = switch (operator) {
                case SUM -> Raw.add(total[group], word);
                case MIN -> Math.min(total[group], word);
                case MAX -> Math.max(total[group], word);
            };
        }
    }
}
