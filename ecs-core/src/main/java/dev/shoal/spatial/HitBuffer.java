package dev.shoal.spatial;

import dev.shoal.collision.Hit;
import dev.shoal.geometry.NarrowPhase;
import dev.shoal.raw.Raw;
import dev.shoal.raw.RowOrder;
import java.util.Arrays;

/** A query shape's hits as raw words, which {@link #sort} orders by distance and then by entity. It keeps its memory when cleared. */
final class HitBuffer extends RowOrder {
    private static final int DISTANCE = 0;
    private static final int ENTITY = 1;
    private static final int POINT = 2;
    private static final int NORMAL = 5;
    private static final int PIECE = 8;
    private static final int WORDS = 9;

    private long[] words = new long[WORDS];
    private Class<?>[] components = new Class<?>[1];
    private int size;

    static long raw(double value) {
        return (long) Math.rint(value * Raw.ONE);
    }

    int size() {
        return size;
    }

    /** Keeps the first so many, in their present order. */
    void truncate(int most) {
        size = Math.min(size, most);
    }

    /** Takes the narrow phase's last result for a body at a position. */
    void add(long distance, long entity, NarrowPhase narrowPhase, ColliderSet set, int body, int piece) {
        int at = WORDS * size++;
        if (at == words.length) {
            words = Arrays.copyOf(words, Math.multiplyExact(2, at));
            components = Arrays.copyOf(components, words.length / WORDS);
        }
        if (components[size - 1] != set.component) {
            components[size - 1] = set.component;
        }
        words[at + DISTANCE] = distance;
        words[at + ENTITY] = entity;
        words[at + PIECE] = piece;
        for (int axis = 0; axis < 3; axis++) {
            words[at + POINT + axis] = raw(set.positions[3 * body + axis] + narrowPhase.point[axis]);
            words[at + NORMAL + axis] = raw(narrowPhase.normal[axis]);
        }
    }

    <V> Hit<V> hit(int index, Dimension<V> axes) {
        int at = WORDS * order[index];
        return new RawHit<>(
                axes,
                words[at + DISTANCE],
                words[at + ENTITY],
                components[order[index]],
                (int) Math.max(0, words[at + PIECE]),
                words[at + POINT],
                words[at + POINT + 1],
                words[at + POINT + 2],
                words[at + NORMAL],
                words[at + NORMAL + 1],
                words[at + NORMAL + 2]);
    }

    void sort() {
        sortRows(size);
    }

    /** Of sorted hits, drops each that is the one before it on another piece, as where a cast meets the edge between two triangles. */
    void dropRepeats() {
        int kept = Math.min(1, size);
        for (int i = 1; i < size; i++) {
            int a = WORDS * order[kept - 1];
            int b = WORDS * order[i];
            if (words[b + PIECE] == Pieces.WHOLE
                    || words[a + ENTITY] != words[b + ENTITY]
                    || words[b + DISTANCE] - words[a + DISTANCE] > 1
                    || !Arrays.equals(words, a + NORMAL, a + NORMAL + 3, words, b + NORMAL, b + NORMAL + 3)) {
                order[kept++] = order[i];
            }
        }
        size = kept;
    }

    @Override
    protected boolean precedes(int row, int other) {
        int a = WORDS * row;
        int b = WORDS * other;
        return words[a + DISTANCE] != words[b + DISTANCE]
                ? words[a + DISTANCE] < words[b + DISTANCE]
                : words[a + ENTITY] < words[b + ENTITY];
    }
}
