package dev.shoal.data;

import java.util.List;
import java.util.NoSuchElementException;

/**
 * A game's {@code @Config} values and tables, as {@code GAME.readData} gives them. Read them once, and give them to
 * every world through {@code WorldOptions.with}.
 */
public record GameData(List<Object> configs, List<Rows<?>> tables) {
    /** Copies the lists. */
    public GameData {
        configs = List.copyOf(configs);
        tables = List.copyOf(tables);
    }

    /** Throws {@link NoSuchElementException} unless the data has this config. */
    public <T> T config(Class<T> type) {
        return configs.stream()
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst()
                .orElseThrow(() -> lacks(type));
    }

    /** Throws {@link NoSuchElementException} unless the data has this table. */
    @SuppressWarnings("unchecked") // Its type was tested.
    public <T> Rows<T> rows(Class<T> type) {
        return (Rows<T>) tables.stream()
                .filter(table -> table.type() == type)
                .findFirst()
                .orElseThrow(() -> lacks(type));
    }

    private static NoSuchElementException lacks(Class<?> type) {
        return new NoSuchElementException("The game's data has no " + type.getSimpleName());
    }
}
