package dev.shoal.tables.table;

import dev.shoal.data.DataException;
import dev.shoal.data.GameData;
import dev.shoal.data.Prefab;
import dev.shoal.data.Rows;
import dev.shoal.runtime.Bakeable;
import dev.shoal.runtime.GameType;
import dev.shoal.tables.file.FileLimits;
import dev.shoal.tables.file.FilePosition;
import dev.shoal.tables.file.Folders;
import dev.shoal.tables.file.Page;
import dev.shoal.tables.file.PageReader;
import dev.shoal.tables.file.Refusal;
import dev.shoal.tables.file.SheetProblems;
import dev.shoal.tables.value.FieldPaths;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One pass over a game's sheets. */
public final class Reading {
    private static final List<String> OTHER_SHEETS = List.of("xls", "xlsb", "ods", "numbers");

    private final GameType game;
    private final SheetProblems problems = new SheetProblems();
    private final Catalog catalog;
    private final Keys keys;
    private final SortedMap<String, TableRows> tables = new TreeMap<>();
    private @Nullable Prefabs prefabs;

    public Reading(GameType game) {
        this.game = game;
        catalog = new Catalog(game);
        keys = new Keys(catalog, problems);
    }

    /** Takes files and folders, and knows each page's table by its name. Throws {@link DataException}. */
    public GameData all(List<Path> sources) {
        Set<Path> seen = new HashSet<>();
        for (Path source : sources) {
            problems.attempt(() -> filesIn(source).stream()
                    .filter(file -> seen.add(identity(file)))
                    .forEach(file -> problems.attempt(() -> read(file))));
        }
        List<Prefab> made = prefabs == null ? null : prefabs.make();
        tables.values().forEach(TableRows::finish);
        keys.reportDangling();
        problems.requireNone();
        List<Rows<?>> rows = new ArrayList<>();
        tables.values().stream()
                .filter(table -> !table.isConfig())
                .forEach(table -> rows.add(rows(table.declaration.type(), table.values)));
        if (made != null) {
            rows.add(game.table(Prefab.class, made));
        }
        return new GameData(
                tables.values().stream()
                        .filter(table -> table.isConfig() && !table.values.isEmpty())
                        .map(table -> table.values.getFirst())
                        .toList(),
                rows);
    }

    /** Takes a file of any name. Its references are not checked. Throws {@link DataException}. */
    public Object config(Bakeable declaration, Path file) {
        TableRows table = new TableRows(declaration, keys, problems);
        problems.attempt(() -> {
            List<Page> pages = PageReader.read(file, table.paths::has, problems);
            String name = declaration.layout().name();
            table.read(new Matching(catalog, pages)
                    .pageFor(name)
                    .orElseThrow(() -> new Refusal(
                            FilePosition.whole(file.toString()),
                            "It has no sheet called " + name + " with values in it.")));
        });
        problems.requireNone();
        return table.values.getFirst();
    }

    /** What was left out, a line each. */
    public List<String> notes() {
        return problems.notes();
    }

    private <T> Rows<T> rows(Class<T> type, List<Object> values) {
        return game.table(type, values.stream().map(type::cast).toList());
    }

    private void read(Path file) {
        FilePosition where = FilePosition.whole(file.toString());
        Optional<String> ofFile = catalog.tableFor(PageReader.stem(String.valueOf(file.getFileName())));
        List<Page> pages;
        try {
            pages = PageReader.read(
                    file,
                    ofFile.<Predicate<String>>map(name -> paths(name, where)::has)
                            .orElse(_ -> false),
                    problems);
        } catch (Refusal refusal) {
            ofFile.map(Stream::of).orElseGet(catalog::tables).forEach(keys::giveUp);
            throw refusal;
        }
        if (pages.isEmpty()) {
            throw new Refusal(where, "It has no sheet with values in it. A file whose name begins with # is left out.");
        }
        new Matching(catalog, pages)
                .all(ofFile, problems)
                .forEach(match -> problems.attempt(() -> read(match.page(), match.table())));
    }

    private void read(Page page, String name) {
        keys.open(name);
        try {
            if (name.equals(Catalog.PREFAB)) {
                prefabs().read(page);
            } else {
                table(name, page.where()).read(page);
            }
        } catch (Refusal refusal) {
            keys.giveUp(name);
            throw refusal;
        }
    }

    private FieldPaths paths(String name, FilePosition where) {
        return name.equals(Catalog.PREFAB) ? prefabs().paths : table(name, where).paths;
    }

    private TableRows table(String name, FilePosition where) {
        return tables.computeIfAbsent(name, _ -> new TableRows(catalog.table(name, where), keys, problems));
    }

    private Prefabs prefabs() {
        if (prefabs == null) {
            prefabs = new Prefabs(catalog, keys, problems);
        }
        return prefabs;
    }

    /** In an order that is the same on every system. */
    private static List<Path> filesIn(Path source) {
        if (!Files.isDirectory(source)) {
            return List.of(source);
        }
        FilePosition where = FilePosition.whole(source.toString());
        try {
            List<Path> files =
                    Folders.files(source, file -> isSheet(source.relativize(file)), FileLimits.FILES + 1).stream()
                            .sorted(Comparator.comparing(Reading::slashed))
                            .toList();
            if (files.isEmpty() || files.size() > FileLimits.FILES) {
                throw new Refusal(
                        where,
                        "A folder must hold from 1 to " + FileLimits.FILES + " files of .xlsx, .csv, .tsv or .json.");
            }
            return files;
        } catch (IOException failure) {
            throw new Refusal(where, "It cannot be read: " + failure);
        }
    }

    /** Lock files, hidden files and comments are none. */
    private static boolean isSheet(Path relative) {
        String extension = PageReader.extension(relative);
        return (PageReader.EXTENSIONS.contains(extension) || OTHER_SHEETS.contains(extension))
                && !slashed(relative).matches("(?s)(.*/)?[.#~].*");
    }

    /** The same for two ways to one file, unless they give it different names, and so perhaps different tables. */
    private static Path identity(Path file) {
        try {
            return file.toRealPath().resolve(String.valueOf(file.getFileName()));
        } catch (IOException _) {
            // Reading it will say why.
            return file;
        }
    }

    private static String slashed(Path path) {
        return path.toString().replace(File.separatorChar, '/');
    }
}
