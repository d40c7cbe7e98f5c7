package dev.shoal.tables.table;

import dev.shoal.machine.ChartProblem;
import dev.shoal.machine.Grant;
import dev.shoal.machine.StateChart;
import dev.shoal.machine.StateRow;
import dev.shoal.tables.file.FilePosition;
import dev.shoal.tables.file.SheetProblems;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Names the cells of a state machine's mistakes, which show only once all its rows are read. */
final class ChartCheck {
    /** The column in which a field that is left out is zero, as in a prefab. */
    static final String COMPONENTS = "components";

    private final List<StateRow<Grant, Object, Object>> rows = new ArrayList<>();
    private final List<Function<String, FilePosition>> cells = new ArrayList<>();

    /** {@code cells} gives the place of a column in that row. */
    @SuppressWarnings("unchecked") // The check only reads the lists.
    void add(StateRow<?, ?, ?> row, Function<String, FilePosition> columns) {
        rows.add((StateRow<Grant, Object, Object>) row);
        cells.add(columns);
    }

    void report(FilePosition sheet, SheetProblems problems) {
        for (ChartProblem problem : StateChart.problemsOf(rows)) {
            problems.report(
                    rows.isEmpty() ? sheet : cells.get(problem.row()).apply(problem.column()), problem.message());
        }
    }
}
