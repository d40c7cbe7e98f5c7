package dev.shoal.machine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Searches a well-formed chart, breadth first, for what can never be reached and for what can never come to rest. */
final class ChartAnalysis<G extends Grant, A, C> {
    private final List<ChartProblem> problems = new ArrayList<>();
    private final Set<ChartNode<G, A, C>> reached = new HashSet<>();
    private final Set<Integer> usableRows = new HashSet<>();

    /** For an innermost state, the transition without conditions that ends its stay. */
    private final Map<ChartNode<G, A, C>, ChartNode.Transition<G, A, C>> forced = new LinkedHashMap<>();

    private ChartAnalysis() {}

    static <G extends Grant, A, C> List<ChartProblem> problemsOf(
            Collection<ChartNode<G, A, C>> states, ChartNode<G, A, C> start) {
        ChartAnalysis<G, A, C> analysis = new ChartAnalysis<>();
        analysis.explore(start);
        analysis.findEndlessChains();
        states.forEach(analysis::requireUsed);
        return analysis.problems;
    }

    private void explore(ChartNode<G, A, C> start) {
        for (Deque<ChartNode<G, A, C>> open = new ArrayDeque<>(List.of(start.innermost())); !open.isEmpty(); ) {
            ChartNode<G, A, C> innermost = open.pop();
            if (!reached.add(innermost)) {
                continue;
            }
            reached.addAll(innermost.path);
            for (ChartNode<G, A, C> state : innermost.path) {
                for (ChartNode.Transition<G, A, C> transition : state.transitions) {
                    if (transition.appliesIn(innermost) && !forced.containsKey(innermost)) {
                        if (usableRows.add(transition.row())) {
                            open.add(transition.to().innermost());
                        }
                        if (transition.when().isEmpty()) {
                            forced.put(innermost, transition);
                        }
                    }
                }
            }
        }
    }

    private void findEndlessChains() {
        Set<ChartNode<G, A, C>> seen = new HashSet<>();
        for (ChartNode<G, A, C> first : forced.keySet()) {
            List<ChartNode<G, A, C>> chain = new ArrayList<>();
            ChartNode<G, A, C> state = first;
            while (forced.containsKey(state) && seen.add(state)) {
                chain.add(state);
                state = requireNonNull(forced.get(state)).to().innermost();
            }
            if (chain.contains(state)) {
                problems.add(
                        new ChartProblem(
                                requireNonNull(forced.get(chain.getLast())).row(),
                                "goTo",
                                "This closes an endless chain, which leads from " + ChartBuilder.quote(state.name)
                                        + " back to it with no condition. Give one of its transitions a condition, such as After(1)."));
            }
        }
    }

    private void requireUsed(ChartNode<G, A, C> state) {
        if (!reached.contains(state)) {
            problems.add(new ChartProblem(
                    state.row, "state", "No transition leads to " + ChartBuilder.quote(state.name) + "."));
            return;
        }
        state.transitions.stream()
                .filter(transition -> !usableRows.contains(transition.row()))
                .forEach(
                        transition -> problems.add(
                                new ChartProblem(
                                        transition.row(),
                                        "goTo",
                                        "This transition is never taken: one without a condition comes first, or the entity is always there already.")));
    }
}
