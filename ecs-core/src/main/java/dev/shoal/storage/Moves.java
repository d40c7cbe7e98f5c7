package dev.shoal.storage;

import dev.shoal.raw.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Structural changes, gathered while a system runs and applied together. However many changes an entity gets, it moves
 * once, and neighbours that go the same way move in one copy.
 */
public final class Moves {
    private static final int MAX_VALUE_WORDS = 1 << 27;

    private final Tables tables;
    private final EntityIndex index;
    private final Budget budget;

    /** Per slot: the number of its entity's move plus one, or zero. */
    private int[] moveOfSlot = new int[0];

    private final IntList slots = new IntList();
    private final IntList sources = new IntList();
    private final IntList targets = new IntList();

    /** Per move: the row in the source table, and once moved, in the target table. */
    private final IntList rows = new IntList();

    private final IntList valueMoves = new IntList();
    private final IntList valueTypes = new IntList();
    private long[] values = new long[64];
    private int valueWords;

    private final List<Table> grown = new ArrayList<>();
    private final List<Table> shrunk = new ArrayList<>();
    private final List<Table> unsettled = new ArrayList<>();
    private boolean anyDestroyed;

    public Moves(Tables tables, EntityIndex index, Budget budget) {
        this.tables = tables;
        this.index = index;
        this.budget = budget;
    }

    /** Throws unless this many spawns fit. */
    public void requireRoom(Table table, int count) {
        long bytes = table.bytesToGrow(count) + index.bytesToGrow(count);
        if (bytes > 0) {
            budget.require(bytes);
        }
    }

    /** Adds an entity as the table's last row, with its components unset. Queries see it after {@link #apply}. */
    public long spawn(Table table, long origin) {
        requireRoom(table, 1);
        int row = table.identity().rows;
        table.resize(row + 1);
        long entity = index.create(table, row);
        table.identify(row, entity, origin);
        if (table.identity().unsettledRows++ == 0) {
            unsettled.add(table);
        }
        return entity;
    }

    /** Gives an entity a component, whose value is {@code count} words from a position. */
    public void add(long entity, long place, int type, long[] words, int position, int count) {
        if (count > MAX_VALUE_WORDS - valueWords) {
            throw new IllegalStateException("One system can add components of at most " + MAX_VALUE_WORDS + " fields in all");
        }
        int move = change(entity, place, type, true);
        if (move >= 0 && count > 0) {
            if (valueWords + count > values.length) {
                values = Arrays.copyOf(values, (valueWords + count) * 2);
            }
            for (int i = 0; i < count; i++) {
                values[valueWords++] = words[position + i];
            }
            valueMoves.add(move);
            valueTypes.add(type);
            valueTypes.add(valueWords - count);
        }
    }

    public void remove(long entity, long place, int type) {
        change(entity, place, type, false);
    }

    public void destroy(long entity, long place) {
        Table source = tables.byId(EntityIndex.tableIdAt(place));
        if (!source.isGraveyard()) {
            targets.set(moveOf(entity, place), tables.graveyardOf(source).id);
            anyDestroyed = true;
        }
    }

    /** Whether the running system has destroyed an entity. */
    public boolean dooms(long entity) {
        int slot = EntityIndex.slotOf(entity);
        return slot < moveOfSlot.length
                && moveOfSlot[slot] > 0
                && target(moveOfSlot[slot] - 1).isGraveyard();
    }

    /** Applies everything, or, if memory is short, drops every change but the spawns and throws. */
    public void apply() {
        try {
            if (slots.size() > 0) {
                requireRoomForArrivals();
                moveRuns();
                writeValues();
                for (int i = 0; i < shrunk.size(); i++) {
                    fillHoles(shrunk.get(i));
                }
            }
        } finally {
            clear();
        }
    }

    /** Frees the destroyed entities. Last row first, so that later spawns take the slots in their old order. */
    public void bury() {
        if (!anyDestroyed) {
            return;
        }
        anyDestroyed = false;
        for (Table table : tables.sorted()) {
            if (table.isGraveyard()) {
                for (int row = table.identity().rows - 1; row >= 0; row--) {
                    index.free(table.entity(row));
                }
                table.resize(0);
            }
        }
    }

    public void clear() {
        for (int move = 0; move < slots.size(); move++) {
            moveOfSlot[slots.get(move)] = 0;
        }
        for (int i = 0; i < unsettled.size(); i++) {
            unsettled.get(i).identity().unsettledRows = 0;
        }
        unsettled.clear();
        grown.clear();
        shrunk.clear();
        slots.clear();
        sources.clear();
        targets.clear();
        rows.clear();
        valueMoves.clear();
        valueTypes.clear();
        valueWords = 0;
    }

    /** Returns the entity's move, or -1 if it is destroyed and so takes no more changes. */
    private int change(long entity, long place, int type, boolean present) {
        int move = moveOf(entity, place);
        Table target = target(move);
        if (target.isGraveyard()) {
            return -1;
        }
        targets.set(move, tables.having(target, type, present).id);
        return move;
    }

    private int moveOf(long entity, long place) {
        int slot = EntityIndex.slotOf(entity);
        if (slot >= moveOfSlot.length) {
            moveOfSlot = Arrays.copyOf(moveOfSlot, Math.max(64, slot * 2));
        }
        if (moveOfSlot[slot] == 0) {
            slots.add(slot);
            sources.add(EntityIndex.tableIdAt(place));
            targets.add(EntityIndex.tableIdAt(place));
            rows.add(EntityIndex.rowAt(place));
            moveOfSlot[slot] = slots.size();
        }
        return moveOfSlot[slot] - 1;
    }

    private Table target(int move) {
        return tables.byId(targets.get(move));
    }

    private void requireRoomForArrivals() {
        for (int move = 0; move < slots.size(); move++) {
            if (sources.get(move) != targets.get(move) && target(move).arrivals++ == 0) {
                grown.add(target(move));
            }
        }
        long bytes = 0;
        for (int i = 0; i < grown.size(); i++) {
            Table table = grown.get(i);
            // The destroyed are freed within the tick, and a full world must still be able to destroy.
            bytes += table.isGraveyard() ? 0 : table.bytesToGrow(table.arrivals);
            table.arrivals = 0;
        }
        budget.require(bytes);
    }

    private void moveRuns() {
        for (int first = 0, end; first < slots.size(); first = end) {
            end = first + 1;
            while (end < slots.size()
                    && rows.get(end) == rows.get(end - 1) + 1
                    && sources.get(end) == sources.get(first)
                    && targets.get(end) == targets.get(first)) {
                end++;
            }
            if (sources.get(first) != targets.get(first)) {
                moveRun(first, end - first);
            }
        }
    }

    private void moveRun(int first, int count) {
        Table source = tables.byId(sources.get(first));
        Table target = target(first);
        int fromRow = rows.get(first);
        int toRow = target.identity().rows;
        target.resize(toRow + count);
        relocate(source, fromRow, target, toRow, count);
        if (source.holes.size() == 0) {
            shrunk.add(source);
        }
        for (int i = 0; i < count; i++) {
            source.holes.add(fromRow + i);
            rows.set(first + i, toRow + i);
        }
    }

    /** In the order of the calls, so the last value wins. */
    private void writeValues() {
        for (int i = 0; i < valueMoves.size(); i++) {
            int move = valueMoves.get(i);
            Table target = target(move);
            Store store = target.store(valueTypes.get(2 * i));
            if (store != null && !target.isGraveyard()) {
                store.setRow(rows.get(move), values, valueTypes.get(2 * i + 1));
            }
        }
    }

    /** Moves the rows that survive beyond the table's new end into the holes before it, both in rising order. */
    private void fillHoles(Table table) {
        IntList holes = table.holes;
        holes.sort();
        int remaining = table.identity().rows - holes.size();
        int toFill = holes.size();
        while (toFill > 0 && holes.get(toFill - 1) >= remaining) {
            toFill--;
        }
        int survivor = remaining;
        for (int hole = 0, lateHole = toFill; hole < toFill; ) {
            for (; lateHole < holes.size() && holes.get(lateHole) == survivor; lateHole++) {
                survivor++;
            }
            int available = (lateHole < holes.size() ? holes.get(lateHole) : table.identity().rows) - survivor;
            int run = 1;
            while (run < available && hole + run < toFill && holes.get(hole + run) == holes.get(hole) + run) {
                run++;
            }
            relocate(table, survivor, table, holes.get(hole), run);
            survivor += run;
            hole += run;
        }
        table.resize(remaining);
        holes.clear();
    }

    private void relocate(Table source, int fromRow, Table target, int toRow, int count) {
        target.copy(source, fromRow, toRow, count);
        for (int row = toRow; row < toRow + count; row++) {
            index.place(target.entity(row), target, row);
        }
    }
}
