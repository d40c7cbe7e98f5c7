package dev.shoal.runtime;

import dev.shoal.storage.Contents;
import dev.shoal.storage.Table;
import dev.shoal.storage.Tables;
import dev.shoal.world.Filter;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The tables that pass a filter, in canonical order. Any thread may ask. */
final class Selection {
    private final Tables tables;
    private final int[] with;
    private final int[] without;
    private final int[] anyOf;
    private Matches matches = new Matches(0, List.of());

    /** Tables are never removed, so their number tells whether a result is current. */
    private record Matches(int tableCount, List<Table> tables) {}

    Selection(State state, Filter filter) {
        tables = state.tables;
        with = ids(state.schema, filter.with());
        without = ids(state.schema, filter.without());
        anyOf = ids(state.schema, filter.anyOf());
    }

    List<Table> tables() {
        Table[] all = tables.sorted();
        Matches known = matches;
        if (known.tableCount != all.length) {
            known = new Matches(all.length, Stream.of(all).filter(this::accepts).toList());
            matches = known;
        }
        return known.tables;
    }

    int count(Contents contents) {
        List<Table> accepted = tables();
        int count = 0;
        for (int i = 0; i < accepted.size(); i++) {
            count += contents.of(accepted.get(i).identity()).settledRows();
        }
        return count;
    }

    private boolean accepts(Table table) {
        return !table.isGraveyard()
                && IntStream.of(with).allMatch(table::has)
                && IntStream.of(without).noneMatch(table::has)
                && (anyOf.length == 0 || IntStream.of(anyOf).anyMatch(table::has));
    }

    private static int[] ids(Schema schema, List<Class<?>> types) {
        return types.stream().mapToInt(type -> schema.tableEntry(type).id).toArray();
    }
}
