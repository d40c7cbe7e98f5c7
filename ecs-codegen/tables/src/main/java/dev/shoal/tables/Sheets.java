package dev.shoal.tables;

import dev.shoal.data.GameData;
import dev.shoal.data.Ref;
import dev.shoal.layout.Kind;
import dev.shoal.runtime.Bakeable;
import dev.shoal.runtime.GameType;
import dev.shoal.tables.table.Reading;
import dev.shoal.tables.value.Printer;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.csv.CSVFormat;

/**
 * Reads a game's data from its sheets, with no baked file in between: for a designer's tools, and for tuning a running
 * game. docs/data.md says what a sheet may look like.
 */
public final class Sheets {
    private Sheets() {}

    /**
     * Reads files, and the files in folders.
     *
     * @throws dev.shoal.data.DataException with a line for each problem in any of them
     */
    public static GameData read(GameType game, List<Path> sources) {
        return new Reading(game).all(sources);
    }

    /**
     * Reads one {@code @Config} from a file of any name. It cannot check that its references lead to rows.
     *
     * @throws dev.shoal.data.DataException with a line for each problem
     */
    public static <T> T readConfig(GameType game, Class<T> config, Path file) {
        return config.cast(new Reading(game).config(declaration(game, config), file));
    }

    /**
     * A {@code @Config} value as CSV that reads back the same.
     *
     * @throws IllegalArgumentException if it holds a shape, or refers to a row by a key that is text, of which it knows only the hash
     */
    public static String print(GameType game, Object config) {
        Bakeable declaration = declaration(game, config.getClass());
        StringBuilder text = new StringBuilder("name,value\n");
        Printer.cells(declaration.layout().shape(), declaration.describe(config), Sheets::key)
                .forEach((name, value) ->
                        text.append(CSVFormat.DEFAULT.format(name, value)).append('\n'));
        return text.toString();
    }

    private static String key(Ref<?> reference) {
        long key = reference.bits() < 0 ? reference.bits() : reference.bits() - 1;
        if (key >= Ref.KEY_BOUND) {
            throw new IllegalArgumentException("A config that refers to a row by a key that is text cannot be printed");
        }
        return Long.toString(key);
    }

    private static Bakeable declaration(GameType game, Class<?> config) {
        return game.schema().stream()
                .map(Bakeable::new)
                .filter(each -> each.type() == config && each.layout().kind() == Kind.CONFIG)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(config.getName() + " is no @Config of " + game.name()));
    }
}
