package dev.shoal.persistence;

import dev.shoal.catalog.Schema;
import dev.shoal.layout.Kind;
import dev.shoal.layout.StructType;
import dev.shoal.world.Migrations;
import dev.shoal.world.Saved;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** The {@link Migrations#move}s that apply to one table of a save, and the old entity that they are reading. */
final class SavedMoves {
    private final SavedValues values;
    private final List<StructType> shapes;

    /** By the id of the component that each makes. */
    final SortedMap<Integer, Migrations.Move> byTarget = new TreeMap<>();

    private final List<Saved> row = new ArrayList<>();

    /** {@code shapes} are those of the table's components, as they were saved. */
    SavedMoves(Schema schema, SavedValues values, List<StructType> shapes) {
        this.values = values;
        this.shapes = shapes;
        for (Migrations.Move move : values.migrator.migrations().moves()) {
            if (shapes.stream().anyMatch(shape -> has(shape, move.from()))) {
                byTarget.put(schema.entry(move.to(), Kind.COMPONENT).id, move);
            }
        }
    }

    /** A move from what the game still has would run again at each load. */
    static void check(Schema schema, Migrations migrations) {
        for (Migrations.Move move : migrations.moves()) {
            Schema.Entry _ = schema.entry(move.to(), Kind.COMPONENT);
            if (schema.entries.stream().anyMatch(entry -> has(entry.data.layout.shape(), move.from()))) {
                throw new IllegalArgumentException("move(\"" + move.from()
                        + "\") names something that the game still has. Move only what it has lost.");
            }
        }
    }

    boolean isEmpty() {
        return byTarget.isEmpty();
    }

    void readRow() {
        row.clear();
        shapes.forEach(shape -> row.add(values.read(shape)));
    }

    Saved component(int position) {
        return row.get(position);
    }

    /** The row as a struct with a field for each component. */
    Saved entity() {
        Map<String, Object> components = new LinkedHashMap<>();
        row.forEach(component -> components.put(component.name(), component));
        return new Saved("entity", Collections.unmodifiableMap(components));
    }

    private static boolean has(StructType shape, String name) {
        return name.equals(shape.name())
                || (name.startsWith(shape.name() + ".")
                        && shape.typeAt(name.substring(shape.name().length() + 1))
                                .isPresent());
    }
}
