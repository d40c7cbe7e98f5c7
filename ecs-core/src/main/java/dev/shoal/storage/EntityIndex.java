package dev.shoal.storage;

import dev.shoal.layout.Kind;
import dev.shoal.layout.Layout;
import dev.shoal.layout.Scalar;
import dev.shoal.raw.Bytes;
import dev.shoal.raw.Hash;
import java.lang.foreign.MemorySegment;
import java.util.stream.LongStream;

/**
 * A generational index that maps each entity to its <i>place</i>: its table and row. A handle has a generation in its
 * high half and a slot in its low half. Generations start at one. A slot that has used up its generations is retired,
 * so no handle ever comes back to life.
 *
 * <p>A slot's entry is one word: the generation, the table's id, and the row. A free slot has no table, and its row
 * links the free list.
 */
public final class EntityIndex {
    private static final int ROW_BITS = 26;
    private static final int TABLE_BITS = 18;
    private static final int PLACE_BITS = ROW_BITS + TABLE_BITS;
    private static final int NO_ROW = (1 << ROW_BITS) - 1;
    private static final long NO_TABLE = (1L << PLACE_BITS) - (1L << ROW_BITS);
    private static final long RETIRED = NO_TABLE | NO_ROW;

    /** The most slots, and so the most entities at once. */
    public static final int MAX_SLOTS = NO_ROW;

    public static final int MAX_GENERATION = (1 << (Long.SIZE - PLACE_BITS)) - 1;
    static final int MAX_TABLES = (1 << TABLE_BITS) - 1;

    /** The result of {@link #locate} for an entity that is not there. */
    public static final long ABSENT = -1;

    private final Store slots;
    /** The first free slot. */
    private final Store head;

    private final Budget budget;
    private final SparseComponents sparse;

    public EntityIndex(Stores stores) {
        // Table ids differ between peers, so the checksum leaves them out.
        slots = stores.createWords(~NO_TABLE);
        head = stores.create(Kind.SINGLETON, Scalar.INT32);
        head.appendZeros(1);
        firstFree(NO_ROW);
        budget = stores.live();
        sparse = stores.sparse();
    }

    public static int slotOf(long entity) {
        return (int) entity;
    }

    public static long placeOf(Archetype table, int row) {
        return (long) table.id << ROW_BITS | row;
    }

    public static int tableIdAt(long place) {
        return (int) (place >> ROW_BITS);
    }

    public static int rowAt(long place) {
        return (int) place & NO_ROW;
    }

    /** An entity's place, for {@link #tableIdAt} and {@link #rowAt}, or {@link #ABSENT}. Takes any bits. */
    public long locate(Contents contents, long entity) {
        int slot = slotOf(entity);
        Pages entries = contents.of(slots);
        if (slot < 0 || slot >= entries.rows()) {
            return ABSENT;
        }
        long entry = entry(entries, slot);
        return entry >>> PLACE_BITS != entity >>> 32 || (entry & NO_TABLE) == NO_TABLE ? ABSENT : entry & RETIRED;
    }

    /** The memory that one more entity would take here and among the values of sparse components. */
    public long bytesToGrow() {
        if (hasRoomInLastBlock() || firstFree() != NO_ROW) {
            return 0;
        }
        if (slots.rows() == MAX_SLOTS) {
            throw new IllegalStateException("A world holds at most " + MAX_SLOTS + " entities");
        }
        return slots.bytesToGrow(1) + sparse.bytesPerBlock();
    }

    /** A new handle for a row. The caller has checked {@link #bytesToGrow} against the budget. */
    public long create(Archetype table, int row) {
        int slot = firstFree();
        long generation = 1;
        if (slot == NO_ROW) {
            slot = slots.rows();
            slots.resize(slot + 1);
            if (Pages.rowInBlock(slot) == 0) {
                sparse.cover(slot + 1);
            }
        } else {
            long entry = entry(slots, slot);
            generation = entry >>> PLACE_BITS;
            firstFree(rowAt(entry));
        }
        long entity = generation << 32 | slot;
        place(entity, table, row);
        return entity;
    }

    /** Gives handles to rows of one block, as long as that needs no memory, and returns how many it gave. */
    public int createWithoutGrowing(Archetype table, int firstRow, int most) {
        MemorySegment identities = table.identity().write(Pages.blockOf(firstRow));
        long start = 8L * Pages.rowInBlock(firstRow);
        BulkWriter writer = new BulkWriter();
        int free = firstFree();
        int made = 0;
        for (; made < most && (free != NO_ROW || hasRoomInLastBlock()); made++) {
            int slot = free == NO_ROW ? slots.rows++ : free;
            long entry = free == NO_ROW ? freeEntry(1, NO_ROW) : writer.get(slot);
            free = rowAt(entry);
            writer.set(slot, (entry & ~RETIRED) | placeOf(table, firstRow + made));
            identities.set(Bytes.LONG, start + 8L * made, entry >>> PLACE_BITS << 32 | slot);
        }
        firstFree(free);
        return made;
    }

    public void place(long entity, Archetype table, int row) {
        set(slotOf(entity), entity >>> 32 << PLACE_BITS | placeOf(table, row));
    }

    /** Notes where the entities in some rows of a table now are. */
    public void placeRows(Archetype table, int firstRow, int count) {
        for (int done = 0; done < count; ) {
            int inBlock = Pages.rowInBlock(firstRow + done);
            MemorySegment identities = table.identity().read(Pages.blockOf(firstRow + done));
            done += placeNeighbours(
                    identities,
                    8L * inBlock,
                    Math.min(count - done, Layout.CHUNK_ROWS - inBlock),
                    placeOf(table, firstRow + done));
        }
    }

    /** Goes on while the slots are in one block, so that the JIT checks each segment once. Returns how many it placed. */
    private int placeNeighbours(MemorySegment identities, long start, int most, long place) {
        int block = Pages.blockOf(slotOf(identities.get(Bytes.LONG, start)));
        MemorySegment entries = slots.write(block);
        int row = 0;
        for (; row < most; row++) {
            long entity = identities.get(Bytes.LONG, start + 8L * row);
            if (Pages.blockOf(slotOf(entity)) != block) {
                break;
            }
            entries.set(Bytes.LONG, 8L * Pages.rowInBlock(slotOf(entity)), entity >>> 32 << PLACE_BITS | (place + row));
        }
        return row;
    }

    /** Last row first, so that later spawns take the slots in their old order. */
    public void freeRows(Archetype table, int firstRow, int count) {
        BulkWriter writer = new BulkWriter();
        int first = firstFree();
        for (int end = firstRow + count, start; end > firstRow; end = start) {
            start = Math.max(firstRow, end - 1 - Pages.rowInBlock(end - 1));
            MemorySegment identities = table.identity().read(Pages.blockOf(start));
            for (int row = Pages.rowInBlock(end - 1), last = Pages.rowInBlock(start); row >= last; row--) {
                long entity = Archetype.entityIn(identities, row);
                if (entity >>> 32 == MAX_GENERATION) {
                    writer.set(slotOf(entity), RETIRED);
                } else {
                    writer.set(slotOf(entity), freeEntry((entity >>> 32) + 1, first));
                    first = slotOf(entity);
                }
            }
        }
        firstFree(first);
    }

    public long foldInto(long hash, Contents contents) {
        return Hash.fold(
                Hash.fold(hash, contents.of(slots).hash()), contents.of(head).hash());
    }

    public int slotCount(Contents contents) {
        return contents.of(slots).rows();
    }

    /** The handles that the next spawns will get, in order, before any new slot is used. */
    public long[] freeHandles(Contents contents) {
        LongStream.Builder handles = LongStream.builder();
        for (int slot = (int) contents.of(head).get(0, 0); slot != NO_ROW; ) {
            long entry = entry(contents.of(slots), slot);
            handles.add(entry >>> PLACE_BITS << 32 | slot);
            slot = rowAt(entry);
        }
        return handles.build().toArray();
    }

    /** Starts again with the given free handles. The other slots are retired until {@link #place} fills them. */
    public void reset(int slotCount, long[] freeHandles) {
        slots.resize(0);
        sparse.cover(0);
        budget.require(slots.bytesToGrow(slotCount) + Pages.blocksFor(slotCount) * sparse.bytesPerBlock());
        sparse.cover(slotCount);
        slots.resize(slotCount);
        for (int slot = 0; slot < slotCount; slot++) {
            set(slot, RETIRED);
        }
        firstFree(NO_ROW);
        for (int i = freeHandles.length - 1; i >= 0; i--) {
            set(slotOf(freeHandles[i]), freeEntry(freeHandles[i] >>> 32, firstFree()));
            firstFree(slotOf(freeHandles[i]));
        }
    }

    private void set(int slot, long entry) {
        slots.write(Pages.blockOf(slot)).set(Bytes.LONG, 8L * Pages.rowInBlock(slot), entry);
    }

    private boolean hasRoomInLastBlock() {
        return Pages.rowInBlock(slots.rows()) != 0 && slots.rows() < MAX_SLOTS;
    }

    private int firstFree() {
        return head.read(0).get(Bytes.INT, 0);
    }

    private void firstFree(int slot) {
        head.write(0).set(Bytes.INT, 0, slot);
    }

    private static long freeEntry(long generation, int nextFree) {
        return generation << PLACE_BITS | NO_TABLE | nextFree;
    }

    private static long entry(Pages entries, int slot) {
        return entries.read(Pages.blockOf(slot)).get(Bytes.LONG, 8L * Pages.rowInBlock(slot));
    }

    /** Writes many entries, and calls the write hook only when it comes to another block. */
    private final class BulkWriter {
        private int block = -1;
        private MemorySegment memory = MemorySegment.NULL;

        long get(int slot) {
            return open(slot).get(Bytes.LONG, 8L * Pages.rowInBlock(slot));
        }

        void set(int slot, long entry) {
            open(slot).set(Bytes.LONG, 8L * Pages.rowInBlock(slot), entry);
        }

        private MemorySegment open(int slot) {
            if (Pages.blockOf(slot) != block) {
                block = Pages.blockOf(slot);
                memory = slots.write(block);
            }
            return memory;
        }
    }
}
