package dev.shoal.machine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns rows into states, and finds their mistakes. */
final class ChartBuilder<G extends Grant, A, C> {
    private static final int MAX_ROWS = 16_384;
    private static final int MAX_DEPTH = 16;

    /** In the order of the sheet. */
    final Map<String, ChartNode<G, A, C>> states = new LinkedHashMap<>();

    final List<ChartProblem> problems = new ArrayList<>();

    private final List<? extends StateRow<G, A, C>> rows;

    /** The state of each row. */
    private final List<ChartNode<G, A, C>> owners = new ArrayList<>();

    ChartBuilder(List<? extends StateRow<G, A, C>> rows) {
        this.rows = rows;
        if (rows.isEmpty() || rows.size() > MAX_ROWS || rows.getFirst().state().isEmpty()) {
            report(0, "state", "A state machine has from 1 to " + MAX_ROWS + " rows, and the first names a state.");
            return;
        }
        IntStream.range(0, rows.size()).forEach(this::define);
        IntStream.range(0, rows.size()).forEach(this::link);
        states.values().forEach(this::findPath);
        if (problems.isEmpty()) {
            problems.addAll(ChartAnalysis.problemsOf(states.values(), start()));
        }
    }

    /** The first state that is inside no other. */
    ChartNode<G, A, C> start() {
        return states.values().stream()
                .filter(state -> state.parent == null)
                .findFirst()
                .orElseThrow();
    }

    private void define(int index) {
        StateRow<G, A, C> row = rows.get(index);
        boolean continues = index > 0 && (row.state().isEmpty() || row.state().equals(owners.getLast().name));
        ChartNode<G, A, C> state = continues ? owners.getLast() : new ChartNode<>(row.state(), index);
        if (!continues && states.putIfAbsent(state.name, state) != null) {
            report(index, "state", quote(state.name) + " is named further up too. Keep a state's rows together.");
        } else if (!continues && state.name.getBytes(UTF_8).length > StateRow.MAX_NAME_BYTES) {
            report(index, "state", "A state's name has up to " + StateRow.MAX_NAME_BYTES + " bytes of UTF-8.");
        }
        owners.add(state);
        state.components.addAll(row.components());
        state.onEntry.addAll(row.onEntry());
        state.eachTick.addAll(row.eachTick());
        state.onExit.addAll(row.onExit());
    }

    private void link(int index) {
        StateRow<G, A, C> row = rows.get(index);
        ChartNode<G, A, C> state = owners.get(index);
        if (index == state.row) {
            ChartNode<G, A, C> parent = find(row.inside(), index, "inside");
            state.parent = parent;
            if (parent != null && parent.firstChild == null) {
                parent.firstChild = state;
            }
        } else if (!row.inside().isEmpty()
                && !row.inside().equals(rows.get(state.row).inside())) {
            report(index, "inside", "Only the first row of " + quote(state.name) + " says what it is inside.");
        }
        ChartNode<G, A, C> target = find(row.goTo(), index, "goTo");
        if (target != null) {
            state.transitions.add(new ChartNode.Transition<>(index, state, row.when(), target));
        } else if (row.goTo().isEmpty() && !row.when().isEmpty()) {
            report(index, "goTo", "This row has a condition, and needs a state to go to.");
        }
    }

    private @Nullable ChartNode<G, A, C> find(String name, int row, String column) {
        ChartNode<G, A, C> state = states.get(name);
        if (state == null && !name.isEmpty()) {
            report(row, column, "No state is called " + quote(name) + ".");
        }
        return state;
    }

    private void findPath(ChartNode<G, A, C> state) {
        List<ChartNode<G, A, C>> path = new ArrayList<>();
        for (ChartNode<G, A, C> outer = state; outer != null && path.size() <= MAX_DEPTH; outer = outer.parent) {
            path.addFirst(outer);
        }
        if (path.indexOf(state) < path.size() - 1) {
            report(state.row, "inside", quote(state.name) + " is inside itself.");
        } else if (path.size() > MAX_DEPTH && path.indexOf(path.getFirst()) == path.lastIndexOf(path.getFirst())) {
            report(state.row, "inside", "States nest up to " + MAX_DEPTH + " deep.");
        }
        state.path = List.copyOf(path);
    }

    private void report(int row, String column, String message) {
        problems.add(new ChartProblem(row, column, message));
    }

    static String quote(String name) {
        return "\"%.60s\"".formatted(name);
    }
}
