package dev.shoal.spatial;

import dev.shoal.collision.Hit;
import dev.shoal.geometry.Gauge;
import dev.shoal.raw.Raw;
import java.util.Arrays;
import java.util.Objects;

/** Rows of raw words: two keys that order them, a depth, a point and a normal. It keeps its memory when cleared. */
final class Findings {
    static final int FIRST = 0;
    static final int SECOND = 1;
    static final int DEPTH = 2;
    static final int POINT = 3;
    static final int NORMAL = 6;

    private static final int WORDS = 9;
    private static final int SHORT_RUN = 8;

    private final int limit;
    private long[] words = new long[WORDS];
    private int[] order = new int[1];
    private int[] spare = new int[1];
    private int size;

    Findings(int limit) {
        this.limit = limit;
    }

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

    /** Takes the gauge's last result for a body at a position. {@code reach} moves the point along the normal. */
    void add(long first, long second, long depth, Gauge gauge, double[] positions, int body, double reach, int sign) {
        if (size == order.length) {
            grow();
        }
        int at = WORDS * size;
        words[at + FIRST] = first;
        words[at + SECOND] = second;
        words[at + DEPTH] = depth;
        for (int axis = 0; axis < 3; axis++) {
            words[at + POINT + axis] =
                    raw(positions[3 * body + axis] + (gauge.point[axis] + reach * gauge.normal[axis]));
            words[at + NORMAL + axis] = sign * raw(gauge.normal[axis]);
        }
        order[size] = size++;
    }

    long get(int index, int word) {
        return words[WORDS * order[Objects.checkIndex(index, size)] + word];
    }

    <V> Hit<V> hit(int index, Axes<V> axes) {
        int at = WORDS * order[index];
        return new RawHit<>(
                axes,
                words[at + FIRST],
                words[at + SECOND],
                words[at + POINT],
                words[at + POINT + 1],
                words[at + POINT + 2],
                words[at + NORMAL],
                words[at + NORMAL + 1],
                words[at + NORMAL + 2]);
    }

    void sort() {
        sort(0, size);
    }

    private void sort(int from, int to) {
        if (to - from <= SHORT_RUN) {
            for (int i = from + 1; i < to; i++) {
                int row = order[i];
                int j = i;
                for (; j > from && precedes(row, order[j - 1]); j--) {
                    order[j] = order[j - 1];
                }
                order[j] = row;
            }
            return;
        }
        int middle = (from + to) >>> 1;
        sort(from, middle);
        sort(middle, to);
        System.arraycopy(order, from, spare, from, middle - from);
        for (int left = from, right = middle, next = from; left < middle; next++) {
            order[next] = right < to && precedes(order[right], spare[left]) ? order[right++] : spare[left++];
        }
    }

    private boolean precedes(int row, int other) {
        int a = WORDS * row;
        int b = WORDS * other;
        return words[a + FIRST] != words[b + FIRST]
                ? words[a + FIRST] < words[b + FIRST]
                : words[a + SECOND] != words[b + SECOND]
                        ? words[a + SECOND] < words[b + SECOND]
                        : words[a + DEPTH] > words[b + DEPTH];
    }

    private void grow() {
        if (size >= limit) {
            throw new IllegalStateException(
                    "More than " + limit + " colliders touch. Give them layers that they do not notice.");
        }
        order = Arrays.copyOf(order, Math.min(limit, 2 * size));
        spare = new int[order.length];
        words = Arrays.copyOf(words, WORDS * order.length);
    }
}
