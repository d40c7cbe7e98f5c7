package dev.shoal.raw;

/** An order of numbered rows, by a stable merge sort that allocates nothing once it has room. */
public abstract class RowOrder {
    private static final int SHORT_RUN = 8;

    /** The rows' numbers. */
    protected int[] order = new int[0];

    private int[] spare = new int[0];

    protected abstract boolean precedes(int row, int other);

    /** Puts the rows from zero up to a count in order. */
    protected final void sortRows(int count) {
        if (order.length < count) {
            order = new int[count + count / 4];
            spare = new int[order.length / 2 + 1];
        }
        for (int row = 0; row < count; row++) {
            order[row] = row;
        }
        sort(0, count);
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
        System.arraycopy(order, from, spare, 0, middle - from);
        for (int left = 0, right = middle, next = from; left < middle - from; next++) {
            order[next] = right < to && precedes(order[right], spare[left]) ? order[right++] : spare[left++];
        }
    }
}
