package dev.shoal.spatial;

import static dev.shoal.raw.Bytes.LONG;

import dev.shoal.collision.Contact;
import dev.shoal.geometry.NarrowPhase;
import dev.shoal.raw.IntList;
import dev.shoal.raw.LongList;
import dev.shoal.raw.RowOrder;
import java.lang.foreign.MemorySegment;
import java.util.function.LongFunction;

/** A tick's contacts. A pile of bodies can make millions, so their rows lie outside the Java heap. */
public final class ContactList<V> extends RowOrder {
    private static final int MAX_CONTACTS = 1 << 22;

    /** The offsets in a row. */
    private static final int ENTITY = 0;

    private static final int OTHER = 8;
    private static final int DEPTH = 16;
    private static final int POINT = 24;
    private static final int NORMAL = 48;
    private static final long ROW_BYTES = 72;

    private static final int ENTER = 0;
    private static final int STAY = 1;
    private static final int EXIT = 2;
    private static final int STAGE_BITS = 2;

    private final Dimension<V> axes;
    private final LongFunction<MemorySegment> allocator;

    /** Per contact, in order: its row, and in the low bits its stage. */
    private final IntList contacts = new IntList();

    private MemorySegment rows = MemorySegment.NULL;
    private int rowCount;

    /** {@code allocator} returns native memory of the size in bytes that it is given. */
    public ContactList(Dimension<V> axes, LongFunction<MemorySegment> allocator) {
        this.axes = axes;
        this.allocator = allocator;
    }

    public int size() {
        return contacts.size();
    }

    /** This method has no branch, so that the JIT inlines it and need not allocate the record. */
    public Contact<V> get(int index) {
        int contact = contacts.get(index);
        MemorySegment row = rows.asSlice(ROW_BYTES * (contact >>> STAGE_BITS), ROW_BYTES);
        return new RawContact<>(
                axes,
                row.get(LONG, ENTITY),
                row.get(LONG, OTHER),
                contact & ((1 << STAGE_BITS) - 1),
                row.get(LONG, DEPTH),
                row.get(LONG, POINT),
                row.get(LONG, POINT + 8),
                row.get(LONG, POINT + 16),
                row.get(LONG, NORMAL),
                row.get(LONG, NORMAL + 8),
                row.get(LONG, NORMAL + 16));
    }

    /**
     * Orders what was found, and gives each contact its stage.
     *
     * @param pairs has the pairs of entities that touched the last time, in order, and gets those that do now
     * @return whether those differ
     */
    public boolean compareWith(LongList pairs) {
        int found = rowCount;
        sortRows(found);
        int old = 0;
        int stays = 0;
        for (int i = 0; i < found; i++) {
            long entity = word(order[i], ENTITY);
            long other = word(order[i], OTHER);
            // An entity with two colliders may touch another twice, and the deeper comes first.
            if (i > 0 && word(order[i - 1], ENTITY) == entity && word(order[i - 1], OTHER) == other) {
                continue;
            }
            for (; old < pairs.size() && compare(pairs, old, entity, other) < 0; old += 2) {
                addExit(pairs, old);
            }
            boolean touched = old < pairs.size() && compare(pairs, old, entity, other) == 0;
            old += touched ? 2 : 0;
            stays += touched ? 1 : 0;
            contacts.add(order[i] << STAGE_BITS | (touched ? STAY : ENTER));
        }
        for (; old < pairs.size(); old += 2) {
            addExit(pairs, old);
        }
        if (stays < size()) {
            listPairs(pairs.cleared(), found);
        }
        return stays < size();
    }

    void clear() {
        contacts.clear();
        rowCount = 0;
    }

    /** Takes the narrow phase's last result for a body at a position. {@code reach} moves the point along the normal. */
    void add(
            long entity,
            long other,
            long depth,
            NarrowPhase narrowPhase,
            double[] positions,
            int body,
            double reach,
            int sign) {
        if (rowCount == MAX_CONTACTS) {
            throw new IllegalStateException("A tick has at most " + MAX_CONTACTS
                    + " contacts, and more colliders touch. Give them layers that they do not notice.");
        }
        MemorySegment row = newRow(entity, other);
        row.set(LONG, DEPTH, depth);
        for (int axis = 0; axis < 3; axis++) {
            double point = positions[3 * body + axis] + (narrowPhase.point[axis] + reach * narrowPhase.normal[axis]);
            row.set(LONG, POINT + 8L * axis, HitBuffer.raw(point));
            row.set(LONG, NORMAL + 8L * axis, sign * HitBuffer.raw(narrowPhase.normal[axis]));
        }
    }

    @Override
    protected boolean precedes(int row, int other) {
        long first = word(row, ENTITY);
        long second = word(other, ENTITY);
        if (first != second) {
            return first < second;
        }
        first = word(row, OTHER);
        second = word(other, OTHER);
        return first != second ? first < second : word(row, DEPTH) > word(other, DEPTH);
    }

    private void listPairs(LongList pairs, int foundRows) {
        for (int i = 0; i < size(); i++) {
            int row = contacts.get(i) >>> STAGE_BITS;
            if (row < foundRows) {
                pairs.accept(word(row, ENTITY));
                pairs.accept(word(row, OTHER));
            }
        }
    }

    private void addExit(LongList pairs, int at) {
        contacts.add(rowCount << STAGE_BITS | EXIT);
        newRow(pairs.get(at), pairs.get(at + 1)).asSlice(DEPTH).fill((byte) 0);
    }

    private MemorySegment newRow(long entity, long other) {
        if (ROW_BYTES * rowCount == rows.byteSize()) {
            rows = allocator.apply(ROW_BYTES * Math.max(64, 2 * rowCount)).copyFrom(rows);
        }
        MemorySegment row = rows.asSlice(ROW_BYTES * rowCount++, ROW_BYTES);
        row.set(LONG, ENTITY, entity);
        row.set(LONG, OTHER, other);
        return row;
    }

    private long word(int row, int offset) {
        return rows.get(LONG, ROW_BYTES * row + offset);
    }

    private static int compare(LongList pairs, int at, long entity, long other) {
        return pairs.get(at) != entity ? Long.compare(pairs.get(at), entity) : Long.compare(pairs.get(at + 1), other);
    }
}
