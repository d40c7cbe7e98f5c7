package dev.shoal.engine;

import dev.shoal.state.State;
import dev.shoal.storage.Archetype;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongPredicate;

/**
 * Keeps a thin client's loops to the entities that it predicts, by moving those to the front of their tables. A loop over the first rows of a
 * table needs no support from its generated code, and queries still find the other rows.
 */
final class OwnRowsFirst {
    private final State state;
    private final LongPredicate own;
    private final Map<Archetype, Integer> counts = new HashMap<>();

    OwnRowsFirst(State state, LongPredicate own) {
        this.state = state;
        this.own = own;
    }

    /** Between systems. */
    void arrange() {
        counts.clear();
        for (Archetype table : state.stores().tables().list()) {
            int front = 0;
            for (int row = 0; row < table.identity().rows() && !table.isGraveyard(); row++) {
                if (own.test(table.entity(row))) {
                    swap(table, row, front++);
                }
            }
            counts.put(table, front);
        }
    }

    int rowsOf(Archetype table) {
        return counts.getOrDefault(table, 0);
    }

    private void swap(Archetype table, int one, int other) {
        if (one != other) {
            int spare = table.grow(1);
            table.move(table, one, spare, 1);
            table.move(table, other, one, 1);
            table.move(table, spare, other, 1);
            table.resize(spare);
            state.entities().index().placeRows(table, one, 1);
            state.entities().index().placeRows(table, other, 1);
            state.validity().renew();
        }
    }
}
