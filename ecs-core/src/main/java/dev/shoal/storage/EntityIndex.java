package dev.shoal.storage;

import dev.shoal.layout.Kind;
import dev.shoal.layout.Scalar;
import dev.shoal.raw.Bytes;
import dev.shoal.raw.Hash;
import java.util.stream.LongStream;

/**
 * Where each entity is. A handle is a generation in its high half and a slot in its low half. Generations start at
 * one. A slot that has used up its generations is retired, so no handle ever comes back to life.
 */
public final class EntityIndex {
    /** The most slots, and so the most entities at once. */
    public static final int MAX_SLOTS = 1 << 26;

    /** The result of {@link #locate} for an entity that is not there. */
    public static final long ABSENT = -1;

    private static final int NONE = -1;

    /** Per slot: the generation, then the entity's row or the next free slot. */
    private final Store slots;

    /** Per slot: the table's id, or NONE. Ids differ between peers, so the checksum leaves these out. */
    private final Store tableIds;

    /** The first free slot. */
    private final Store head;

    private final Budget budget;

    public EntityIndex(Stores stores) {
        slots = stores.create(Kind.COMPONENT, Scalar.UINT64);
        tableIds = stores.create(Kind.COMPONENT, Scalar.INT32);
        head = stores.create(Kind.SINGLETON, Scalar.INT32);
        head.appendZeros(1);
        firstFree(NONE);
        budget = stores.live();
    }

    public static int slotOf(long entity) {
        return (int) entity;
    }

    public static int tableIdAt(long place) {
        return (int) (place >> 32);
    }

    public static int rowAt(long place) {
        return (int) place;
    }

    /** An entity's place, for {@link #tableIdAt} and {@link #rowAt}, or {@link #ABSENT}. Takes any bits. */
    public long locate(Contents contents, long entity) {
        int slot = slotOf(entity);
        Pages entries = contents.of(slots);
        if (slot < 0 || slot >= entries.rows()) {
            return ABSENT;
        }
        long entry = entry(entries, slot);
        int tableId = contents.of(tableIds).read(Pages.blockOf(slot)).get(Bytes.INT, 4L * Pages.rowInBlock(slot));
        return entry >>> 32 != entity >>> 32 || tableId == NONE ? ABSENT : pack(tableId, (int) entry);
    }

    /** The memory that this many more entities would take here. */
    public long bytesToGrow(int count) {
        if (Pages.blocksFor(slots.rows() + count) == Pages.blocksFor(slots.rows())) {
            return 0;
        }
        int fresh = count;
        for (int slot = firstFree(); slot != NONE && fresh > 0; slot = (int) entry(slots, slot)) {
            fresh--;
        }
        if (slots.rows() + fresh > MAX_SLOTS) {
            throw new IllegalStateException("A world holds at most " + MAX_SLOTS + " entities");
        }
        return slots.bytesToGrow(fresh) + tableIds.bytesToGrow(fresh);
    }

    /** A new handle for a row. The caller has checked {@link #bytesToGrow} against the budget. */
    public long create(Table table, int row) {
        int slot = firstFree();
        int generation = 1;
        if (slot == NONE) {
            slot = slots.rows();
            slots.resize(slot + 1);
            tableIds.resize(slot + 1);
        } else {
            long entry = entry(slots, slot);
            generation = (int) (entry >> 32);
            firstFree((int) entry);
        }
        long entity = pack(generation, slot);
        place(entity, table, row);
        return entity;
    }

    public void place(long entity, Table table, int row) {
        set(slotOf(entity), pack((int) (entity >> 32), row), table.id);
    }

    void free(long entity) {
        int nextGeneration = (int) (entity >> 32) + 1;
        if (nextGeneration == 0) {
            set(slotOf(entity), pack(0, NONE), NONE);
        } else {
            set(slotOf(entity), pack(nextGeneration, firstFree()), NONE);
            firstFree(slotOf(entity));
        }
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
        for (int slot = (int) contents.of(head).get(0, 0); slot != NONE; ) {
            long entry = entry(contents.of(slots), slot);
            handles.add(pack((int) (entry >> 32), slot));
            slot = (int) entry;
        }
        return handles.build().toArray();
    }

    /** Starts again with the given free handles. The other slots are retired until {@link #place} fills them. */
    public void reset(int slotCount, long[] freeHandles) {
        slots.resize(0);
        tableIds.resize(0);
        budget.require(slots.bytesToGrow(slotCount) + tableIds.bytesToGrow(slotCount));
        slots.resize(slotCount);
        tableIds.resize(slotCount);
        for (int slot = 0; slot < slotCount; slot++) {
            set(slot, pack(0, NONE), NONE);
        }
        firstFree(NONE);
        for (int i = freeHandles.length - 1; i >= 0; i--) {
            set(slotOf(freeHandles[i]), pack((int) (freeHandles[i] >> 32), firstFree()), NONE);
            firstFree(slotOf(freeHandles[i]));
        }
    }

    private void set(int slot, long entry, int tableId) {
        slots.write(Pages.blockOf(slot)).set(Bytes.LONG, 8L * Pages.rowInBlock(slot), entry);
        tableIds.write(Pages.blockOf(slot)).set(Bytes.INT, 4L * Pages.rowInBlock(slot), tableId);
    }

    private int firstFree() {
        return head.read(0).get(Bytes.INT, 0);
    }

    private void firstFree(int slot) {
        head.write(0).set(Bytes.INT, 0, slot);
    }

    private static long entry(Pages entries, int slot) {
        return entries.read(Pages.blockOf(slot)).get(Bytes.LONG, 8L * Pages.rowInBlock(slot));
    }

    private static long pack(int high, int low) {
        return (long) high << 32 | (low & 0xFFFF_FFFFL);
    }
}
