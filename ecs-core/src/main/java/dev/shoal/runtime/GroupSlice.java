package dev.shoal.runtime;

import dev.shoal.layout.Layout;
import dev.shoal.raw.Numbering;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/**
 * One thread's share of a grouping: a run of chunks, whose keys it numbers in the order of their first rows. Keys from
 * a small range index a paged table; others are hashed. The numbers are the same either way.
 */
final class GroupSlice {
    final CellGrid.Bounds bounds = new CellGrid.Bounds();
    int fromChunk;
    int toChunk;
    int count;

    /** Per group: its key, its size, the index of its first entity, and its number in the first slice. */
    long[] keys = new long[0];

    int[] sizes = new int[0];
    int[] firstIndices = new int[0];
    int[] merged = new int[0];

    private final long[] rowKeys = new long[Layout.CHUNK_ROWS];
    private final int[] rowSlots = new int[Layout.CHUNK_ROWS];
    private final int[] strangers = new int[Layout.CHUNK_ROWS];
    private final Numbering hashed = new Numbering();
    /** Per key: its group plus one, or zero. */
    private final KeyPages pages = new KeyPages();

    private boolean direct;

    /** {@code tableSize} is above every key, or zero to hash them. */
    void clear(int tableSize) {
        pages.clear(tableSize);
        Arrays.fill(sizes, 0, count, 0);
        hashed.clear();
        count = 0;
        direct = tableSize > 0;
    }

    /** Writes the groups of a chunk's rows to {@code groups}, from {@code firstIndex} on. */
    void number(CellGrid grid, MemorySegment block, int rows, int[] groups, int firstIndex) {
        makeRoom(rows);
        grid.read(block, rows, rowKeys);
        if (direct) {
            numberDirectly(rows, groups, firstIndex);
        } else {
            for (int row = 0; row < rows; row++) {
                groups[firstIndex + row] = add(rowKeys[row], firstIndex + row, 1);
            }
        }
    }

    /** Takes in a later slice's groups, and tells it their numbers here. */
    void absorb(GroupSlice later) {
        makeRoom(later.count);
        for (int group = 0; group < later.count; group++) {
            later.merged[group] = add(later.keys[group], later.firstIndices[group], later.sizes[group]);
        }
    }

    /** Lists the rows with unknown keys, numbers those, then reads all. A list's end is always written and only sometimes advanced. */
    private void numberDirectly(int rows, int[] groups, int firstIndex) {
        int[] table = pages.reserve(rows);
        for (int row = 0; row < rows; row++) {
            rowSlots[row] = pages.slot((int) rowKeys[row]);
        }
        int found = 0;
        for (int row = 0; row < rows; row++) {
            strangers[found] = row;
            found += (table[rowSlots[row]] - 1) >>> 31;
        }
        int next = count;
        for (int i = 0; i < found; i++) {
            int row = strangers[i];
            int slot = rowSlots[row];
            int isNew = (table[slot] - 1) >> 31;
            keys[next] = rowKeys[row];
            firstIndices[next] = firstIndex + row;
            next -= isNew;
            table[slot] |= next & isNew;
        }
        count = next;
        for (int row = 0; row < rows; row++) {
            int group = table[rowSlots[row]] - 1;
            groups[firstIndex + row] = group;
            sizes[group]++;
        }
    }

    private int add(long key, int firstIndex, int size) {
        int group = direct ? lookUp((int) key) : hashed.numberOf(key);
        if (group == count) {
            keys[count] = key;
            firstIndices[count++] = firstIndex;
        }
        sizes[group] += size;
        return group;
    }

    /** A key's group, which is the next one if the key is new. */
    private int lookUp(int key) {
        int[] table = pages.reserve(1);
        int slot = pages.slot(key);
        if (table[slot] == 0) {
            table[slot] = count + 1;
        }
        return table[slot] - 1;
    }

    private void makeRoom(int moreGroups) {
        if (keys.length < count + moreGroups) {
            int length = 2 * (count + moreGroups);
            keys = Arrays.copyOf(keys, length);
            sizes = Arrays.copyOf(sizes, length);
            firstIndices = Arrays.copyOf(firstIndices, length);
            merged = new int[length];
        }
    }
}
