package dev.shoal.tables.table;

import static java.util.Objects.requireNonNullElse;

import dev.shoal.data.Rows;
import dev.shoal.layout.Kind;
import dev.shoal.layout.Member;
import dev.shoal.layout.StructType;
import dev.shoal.machine.StateRow;
import dev.shoal.runtime.Bakeable;
import dev.shoal.tables.file.FilePosition;
import dev.shoal.tables.file.Page;
import dev.shoal.tables.file.RawValue;
import dev.shoal.tables.file.Refusal;
import dev.shoal.tables.file.SheetProblems;
import dev.shoal.tables.value.Decoder;
import dev.shoal.tables.value.Draft;
import dev.shoal.tables.value.FieldPaths;
import dev.shoal.tables.value.Leaves;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The rows of one table or config, from all its pages. */
final class TableRows {
    final Bakeable declaration;
    final FieldPaths paths;
    final List<Object> values = new ArrayList<>();

    private final StructType shape;
    private final Keys keys;
    private final SheetProblems problems;
    private final @Nullable Member key;
    private final @Nullable ChartCheck chart;
    private @Nullable FilePosition lastPage;
    private @Nullable FilePosition firstRow;
    private int rows;

    TableRows(Bakeable declaration, Keys keys, SheetProblems problems) {
        this.declaration = declaration;
        this.keys = keys;
        this.problems = problems;
        shape = declaration.layout().shape();
        paths = Decoder.pathsOf(shape);
        key = Catalog.key(declaration);
        chart = StateRow.class.isAssignableFrom(declaration.type()) ? new ChartCheck() : null;
    }

    /** Makes a value, and blames the row for what its constructors throw. */
    static Object inflate(Bakeable declaration, long[] stream, FilePosition where) {
        try {
            return declaration.inflate(stream);
        } catch (RuntimeException refusal) {
            throw new Refusal(
                    where,
                    declaration.layout().name() + " refuses this: "
                            + requireNonNullElse(refusal.getMessage(), refusal.toString()));
        }
    }

    boolean isConfig() {
        return declaration.layout().kind() == Kind.CONFIG;
    }

    void read(Page page) {
        Records records = Records.of(page, paths, isConfig() ? Records.Use.CONFIG : Records.Use.TABLE, problems);
        if (isConfig() && records.rows().isEmpty()) {
            throw new Refusal(page.where(), shape.name() + " needs a row of values.");
        }
        lastPage = page.where();
        rows += records.rows().size();
        if (rows > Rows.MAX_ROWS) {
            throw new Refusal(page.where(), "A table has up to " + Rows.MAX_ROWS + " rows.");
        }
        Decoder decoder = new Decoder(problems, keys, records.numbers(paths), declaration.controls());
        if (chart != null) {
            decoder.fillWithZeros(ChartCheck.COMPONENTS);
        }
        records.rows().forEach(row -> problems.attempt(() -> read(row, records.header(), decoder)));
    }

    /** Once all the pages are read. With a row missing, a state machine's other rows would be blamed for it. */
    void finish() {
        if (chart != null && lastPage != null && values.size() == rows) {
            chart.report(lastPage, problems);
        }
    }

    private void read(RawValue.Fields row, @Nullable FilePosition header, Decoder decoder) {
        if (isConfig() && firstRow != null) {
            throw new Refusal(row.where(), shape.name() + " has one row of values, which is at " + firstRow + ".");
        }
        firstRow = row.where();
        long before = problems.reports();
        Draft draft = new Draft();
        row.entries().forEach(entry -> decoder.put(draft, shape, entry, 0));
        if (key != null) {
            problems.attempt(() -> define(key, row, decoder.leaves()));
        }
        long[] stream = decoder.write(
                draft,
                shape,
                "",
                requireNonNullElse(header, row.where()),
                header != null || isConfig() ? Decoder.Absent.REFUSED : Decoder.Absent.BLANK);
        if (problems.reports() == before) {
            values.add(inflate(declaration, stream, row.where()));
            if (chart != null) {
                chart.add(
                        (StateRow<?, ?, ?>) values.getLast(),
                        column -> cellOf(row, column).map(RawValue::where).orElse(row.where()));
            }
        }
    }

    private Optional<RawValue> cellOf(RawValue.Fields row, String field) {
        return row.entries().stream()
                .filter(entry -> paths.find(entry.name().text())
                        .filter(path -> path.name().equals(field))
                        .isPresent())
                .map(RawValue.Entry::value)
                .findFirst();
    }

    private void define(Member field, RawValue.Fields row, Leaves leaves) {
        RawValue cell = cellOf(row, field.name()).orElse(null);
        if (cell == null && !row.where().inText()) {
            keys.giveUp(shape.name());
            return;
        }
        RawValue given = requireNonNullElse(cell, RawValue.Text.blank(row.where()));
        keys.define(shape.name(), leaves.key(field.type(), given, field.name()), (RawValue.Text) given);
    }
}
