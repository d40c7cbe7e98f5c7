package dev.shoal.grouping;

import dev.shoal.catalog.LeafField;
import dev.shoal.layout.LeafType;
import dev.shoal.layout.Scalar;
import dev.shoal.raw.Bytes;
import dev.shoal.scratch.FloatColumn;
import dev.shoal.scratch.GroupCacheLines;
import dev.shoal.scratch.Scratch;
import dev.shoal.simd.ColumnSpan;
import dev.shoal.simd.FloatTransposer;
import dev.shoal.simd.LineAdder;
import dev.shoal.simd.WordTransposer;
import java.lang.foreign.MemorySegment;

/**
 * One slice's sums of two fields, and its count of members, on one line for each group. Floats are summed as floats, in the order of the rows, and
 * their lines are half as long. All else is summed as longs, which wrap on overflow, as all arithmetic does outside checked mode.
 */
final class GroupSums {
    static final int FIELDS = 2;

    private static final int FIELD_BYTES = 3 * Long.BYTES;
    private static final int SIZE = FIELDS * FIELD_BYTES;

    private static final int FLOAT_LINE_BYTES = GroupCacheLines.BYTES / 2;

    private final GroupCacheLines lines;
    private final LineAdder adder;
    private final FloatTransposer transposer;
    private final WordTransposer wordTransposer;
    private final MemorySegment buffer;
    private int count;
    private boolean floats;

    GroupSums(GroupCacheLines lines, Scratch scratch) {
        this.lines = lines;
        adder = scratch.kernels.lineAdder;
        transposer = scratch.kernels.transposer;
        wordTransposer = scratch.kernels.wordTransposer;
        buffer = scratch.newCacheLines().reserve(LineAdder.BUFFER_BYTES / GroupCacheLines.BYTES, 0);
    }

    /** Whether two fields can share the lines, or one field can have them if it is given twice. */
    static boolean canSum(LeafField<?> a, LeafField<?> b) {
        LeafType type = a.leaf().type();
        return type.equals(b.leaf().type())
                && (type == Scalar.NARROW_FIX
                        || type == Scalar.FLOAT32
                        || (type.sizeBytes() == Long.BYTES && type != Scalar.FLOAT64));
    }

    void clear(boolean ofFloats) {
        count = 0;
        floats = ofFloats;
    }

    /** Gives each new group a line of zeros. */
    void extendTo(int groups) {
        long bytes = floats ? FLOAT_LINE_BYTES : GroupCacheLines.BYTES;
        lines.reserve(groups, count)
                .asSlice(count * bytes, (groups - count) * bytes)
                .fill((byte) 0);
        count = groups;
    }

    /** Adds a chunk's rows of both fields. A field of fewer than three axes repeats its last. */
    void add(
            MemorySegment blockA,
            LeafField<?> fieldA,
            MemorySegment blockB,
            LeafField<?> fieldB,
            int[] groups,
            int first,
            int rows) {
        LineAdder.Axes a = axes(blockA, fieldA);
        LineAdder.Axes b = axes(blockB, fieldB);

        if (fieldA.leaf().type().sizeBytes() == Long.BYTES) {
            addLongs(a, b, groups, first, 0, rows);
            return;
        }
        int done = adder.add(a, b, floats, groups, first, rows, lines.all(), buffer);
        if (floats) {
            addFloats(a, b, groups, first, done, rows);
        } else {
            addInts(a, b, groups, first, done, rows);
        }
    }

    /** Adds a later slice's lines, given their groups here. */
    void absorb(GroupSums later, int[] merged) {
        MemorySegment all = lines.all();
        MemorySegment theirs = later.lines.all();
        for (int group = 0, end = later.count; group < end; group++) {
            MemorySegment line = GroupCacheLines.of(all, merged[group]);
            for (int at = 0; at <= SIZE; at += Long.BYTES) {
                add(line, at, theirs.get(Bytes.LONG, (long) GroupCacheLines.BYTES * group + at));
            }
        }
    }

    void copySizes(int[] sizes) {
        MemorySegment all = lines.all();
        for (int group = 0, end = floats ? count : 0; group < end; group++) {
            sizes[group] = (int) all.get(Bytes.FLOAT, SIZE / 2 + (long) FLOAT_LINE_BYTES * group);
        }
        for (int group = 0, end = floats ? 0 : count; group < end; group++) {
            sizes[group] = all.get(Bytes.INT, SIZE + (long) GroupCacheLines.BYTES * group);
        }
    }

    void copySums(int field, ColumnSpan out) {
        wordTransposer.fromLongs(lines.all(), 3 * field, count, out);
    }

    /** As {@link #copySums}, for the groups from {@code first} to {@code to}. */
    void copyFloats(int field, FloatColumn<?> out, int first, int to) {
        MemorySegment all = lines.all();
        float[] x = out.array(0);
        float[] y = out.array(Math.min(1, out.axes() - 1));
        float[] z = out.array(out.axes() - 1);
        int from = transposer.fromSums(all, 3 * field, first, to, x, y, z);
        long at = (long) FLOAT_LINE_BYTES * from + (long) field * FIELD_BYTES / 2;
        for (int row = 0; row < to - from; row++) {
            long line = (long) FLOAT_LINE_BYTES * row;
            x[from + row] = all.get(Bytes.FLOAT, at + line);
            y[from + row] = all.get(Bytes.FLOAT, at + 4 + line);
            z[from + row] = all.get(Bytes.FLOAT, at + 8 + line);
        }
    }

    // One loop for each type, since the JIT lifts the checks only from accesses that it can see.
    private void addLongs(LineAdder.Axes a, LineAdder.Axes b, int[] groups, int first, int from, int rows) {
        MemorySegment all = lines.all();
        MemorySegment p = a.block();
        MemorySegment q = b.block();
        long skipped = 8L * from;
        long ax = a.x() + skipped;
        long ay = a.y() + skipped;
        long az = a.z() + skipped;
        long bx = b.x() + skipped;
        long by = b.y() + skipped;
        long bz = b.z() + skipped;
        for (int row = 0; row < rows - from; row++) {
            MemorySegment line = GroupCacheLines.of(all, groups[first + from + row]);
            add(line, 0, p.get(Bytes.LONG, ax + 8L * row));
            add(line, 8, p.get(Bytes.LONG, ay + 8L * row));
            add(line, 16, p.get(Bytes.LONG, az + 8L * row));
            add(line, FIELD_BYTES, q.get(Bytes.LONG, bx + 8L * row));
            add(line, FIELD_BYTES + 8, q.get(Bytes.LONG, by + 8L * row));
            add(line, FIELD_BYTES + 16, q.get(Bytes.LONG, bz + 8L * row));
            add(line, SIZE, 1);
        }
    }

    private void addInts(LineAdder.Axes a, LineAdder.Axes b, int[] groups, int first, int from, int rows) {
        MemorySegment all = lines.all();
        MemorySegment p = a.block();
        MemorySegment q = b.block();
        long skipped = 4L * from;
        long ax = a.x() + skipped;
        long ay = a.y() + skipped;
        long az = a.z() + skipped;
        long bx = b.x() + skipped;
        long by = b.y() + skipped;
        long bz = b.z() + skipped;
        for (int row = 0; row < rows - from; row++) {
            MemorySegment line = GroupCacheLines.of(all, groups[first + from + row]);
            add(line, 0, p.get(Bytes.INT, ax + 4L * row));
            add(line, 8, p.get(Bytes.INT, ay + 4L * row));
            add(line, 16, p.get(Bytes.INT, az + 4L * row));
            add(line, FIELD_BYTES, q.get(Bytes.INT, bx + 4L * row));
            add(line, FIELD_BYTES + 8, q.get(Bytes.INT, by + 4L * row));
            add(line, FIELD_BYTES + 16, q.get(Bytes.INT, bz + 4L * row));
            add(line, SIZE, 1);
        }
    }

    private void addFloats(LineAdder.Axes a, LineAdder.Axes b, int[] groups, int first, int from, int rows) {
        MemorySegment all = lines.all();
        MemorySegment p = a.block();
        MemorySegment q = b.block();
        long skipped = 4L * from;
        long ax = a.x() + skipped;
        long ay = a.y() + skipped;
        long az = a.z() + skipped;
        long bx = b.x() + skipped;
        long by = b.y() + skipped;
        long bz = b.z() + skipped;
        for (int row = 0; row < rows - from; row++) {
            MemorySegment line = all.asSlice((long) FLOAT_LINE_BYTES * groups[first + from + row], FLOAT_LINE_BYTES);
            addFloat(line, 0, p.get(Bytes.FLOAT, ax + 4L * row));
            addFloat(line, 4, p.get(Bytes.FLOAT, ay + 4L * row));
            addFloat(line, 8, p.get(Bytes.FLOAT, az + 4L * row));
            addFloat(line, 12, q.get(Bytes.FLOAT, bx + 4L * row));
            addFloat(line, 16, q.get(Bytes.FLOAT, by + 4L * row));
            addFloat(line, 20, q.get(Bytes.FLOAT, bz + 4L * row));
            addFloat(line, 24, 1);
        }
    }

    private static void addFloat(MemorySegment line, int at, float value) {
        line.set(Bytes.FLOAT, at, line.get(Bytes.FLOAT, at) + value);
    }

    private static void add(MemorySegment line, int at, long word) {
        line.set(Bytes.LONG, at, line.get(Bytes.LONG, at) + word);
    }

    private static LineAdder.Axes axes(MemorySegment block, LeafField<?> field) {
        int last = field.axes() - 1;
        return new LineAdder.Axes(block, field.start(0), field.start(Math.min(1, last)), field.start(last));
    }
}
