package dev.shoal.runtime;

import dev.shoal.raw.Bytes;
import dev.shoal.scratch.Cards;
import dev.shoal.simd.Span;
import java.lang.foreign.MemorySegment;

/** One slice's sums of two fields of longs, and its counts, on a card for each group. Sums wrap, as unchecked ones do. */
final class Tally {
    static final int FIELDS = 2;

    private static final int FIELD_BYTES = 3 * Long.BYTES;
    private static final int SIZE = FIELDS * FIELD_BYTES;

    private final Cards cards;
    private int count;

    Tally(Cards cards) {
        this.cards = cards;
    }

    void clear() {
        count = 0;
    }

    /** Gives each new group a card of zeros. */
    void extendTo(int groups) {
        cards.reserve(groups, count)
                .asSlice((long) count * Cards.BYTES, (long) (groups - count) * Cards.BYTES)
                .fill((byte) 0);
        count = groups;
    }

    /** Adds a chunk's rows of both fields. A field of fewer than three axes repeats its last. */
    void add(
            MemorySegment a,
            LeafField<?> fieldA,
            MemorySegment b,
            LeafField<?> fieldB,
            int[] groups,
            int first,
            int rows) {
        MemorySegment all = cards.all();
        long ax = start(fieldA, 0);
        long ay = start(fieldA, 1);
        long az = start(fieldA, 2);
        long bx = start(fieldB, 0);
        long by = start(fieldB, 1);
        long bz = start(fieldB, 2);
        for (int row = 0; row < rows; row++) {
            MemorySegment card = Cards.of(all, groups[first + row]);
            add(card, 0, a.get(Bytes.LONG, ax + 8L * row));
            add(card, 8, a.get(Bytes.LONG, ay + 8L * row));
            add(card, 16, a.get(Bytes.LONG, az + 8L * row));
            add(card, FIELD_BYTES, b.get(Bytes.LONG, bx + 8L * row));
            add(card, FIELD_BYTES + 8, b.get(Bytes.LONG, by + 8L * row));
            add(card, FIELD_BYTES + 16, b.get(Bytes.LONG, bz + 8L * row));
            add(card, SIZE, 1);
        }
    }

    /** Adds a later slice's cards, given their groups here. */
    void absorb(Tally later, int[] merged) {
        MemorySegment all = cards.all();
        MemorySegment theirs = later.cards.all();
        for (int group = 0, end = later.count; group < end; group++) {
            MemorySegment card = Cards.of(all, merged[group]);
            for (int at = 0; at <= SIZE; at += Long.BYTES) {
                add(card, at, theirs.get(Bytes.LONG, (long) Cards.BYTES * group + at));
            }
        }
    }

    void copySizes(int[] sizes) {
        MemorySegment all = cards.all();
        for (int group = 0, end = count; group < end; group++) {
            sizes[group] = all.get(Bytes.INT, SIZE + (long) Cards.BYTES * group);
        }
    }

    /** As {@link #add} repeated the last axis, this writes it again. */
    void copySums(int field, Span out) {
        MemorySegment all = cards.all();
        MemorySegment sums = out.memory();
        long x = out.start(0);
        long y = out.start(Math.min(1, out.axes() - 1));
        long z = out.start(out.axes() - 1);
        long at = (long) field * FIELD_BYTES;
        for (int group = 0, end = count; group < end; group++) {
            MemorySegment words = all.asSlice(at + (long) Cards.BYTES * group, FIELD_BYTES);
            sums.set(Bytes.LONG, x + 8L * group, words.get(Bytes.LONG, 0));
            sums.set(Bytes.LONG, y + 8L * group, words.get(Bytes.LONG, 8));
            sums.set(Bytes.LONG, z + 8L * group, words.get(Bytes.LONG, 16));
        }
    }

    private static void add(MemorySegment card, int at, long word) {
        card.set(Bytes.LONG, at, card.get(Bytes.LONG, at) + word);
    }

    private static long start(LeafField<?> field, int axis) {
        return field.start(Math.min(axis, field.axes() - 1));
    }
}
