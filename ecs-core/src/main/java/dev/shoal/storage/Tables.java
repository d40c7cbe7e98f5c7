package dev.shoal.storage;

import dev.shoal.layout.Layout;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds and orders tables. The arrays are replaced, never changed, so other threads can read snapshots meanwhile. */
public final class Tables {
    private final List<Layout> layouts;
    private final Stores stores;
    private final Map<BitSet, Table> byTypes = new HashMap<>();
    private volatile Table[] sorted = new Table[0];
    private volatile Table[] byId = new Table[0];

    /** A type's id is its position in {@code layouts}. */
    public Tables(List<Layout> layouts, Stores stores) {
        this.layouts = layouts;
        this.stores = stores;
    }

    /** In canonical order. Callers must not change the array. */
    public Table[] sorted() {
        return sorted;
    }

    public Table byId(int id) {
        return byId[id];
    }

    public Table of(BitSet types) {
        Table table = byTypes.get(types);
        if (table == null) {
            if (byId.length == EntityIndex.MAX_TABLES) {
                throw new IllegalStateException("A world holds at most " + EntityIndex.MAX_TABLES
                        + " combinations of components. Turn some tags into fields.");
            }
            table = new Table(byId.length, (BitSet) types.clone(), layouts, stores);
            byTypes.put(table.types, table);
            Table[] grown = Arrays.copyOf(byId, byId.length + 1);
            grown[table.id] = table;
            byId = grown;
            sorted = inserted(sorted, table);
        }
        return table;
    }

    /** The table that is like the given one, but has or lacks a type. */
    Table having(Table table, int type, boolean present) {
        int edge = 2 * type + (present ? 1 : 0);
        Table neighbour = table.neighbours[edge];
        if (neighbour == null) {
            BitSet types = (BitSet) table.types.clone();
            types.set(type, present);
            neighbour = of(types);
            table.neighbours[edge] = neighbour;
        }
        return neighbour;
    }

    Layout layout(int type) {
        return layouts.get(type);
    }

    /** The table that a row will be in when the running system ends. */
    Table targetOf(Table source, int row) {
        int id = source.departures.target(row);
        return id < 0 ? source : byId(id);
    }

    /** The type that marks destroyed entities. */
    int graveyardType() {
        return layouts.size();
    }

    public long foldInto(long hash, Contents contents) {
        long folded = hash;
        for (Table table : sorted) {
            if (contents.of(table.identity()).rows() > 0) {
                folded = table.foldInto(folded, contents);
            }
        }
        return folded;
    }

    private static Table[] inserted(Table[] tables, Table table) {
        int place = -Arrays.binarySearch(tables, table, Table::compareTo) - 1;
        Table[] grown = Arrays.copyOf(tables, tables.length + 1);
        System.arraycopy(tables, place, grown, place + 1, tables.length - place);
        grown[place] = table;
        return grown;
    }
}
