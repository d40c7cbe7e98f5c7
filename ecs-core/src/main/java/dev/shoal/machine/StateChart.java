package dev.shoal.machine;

import dev.shoal.catalog.KeyedRows;
import dev.shoal.data.Rows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A hierarchical state machine, as in Harel's statecharts but with no parallel regions. It never changes. An entity's place in it is
 * a list of {@link ActiveState}s, outermost first.
 *
 * @param <G> the machine's components
 * @param <A> its actions
 * @param <C> its conditions
 */
public final class StateChart<G extends Grant, A, C> {
    private final ChartNode<G, A, C> start;

    /** In ascending order, each beside its state. */
    private final long[] keys;

    private final List<ChartNode<G, A, C>> states;

    /** Answers a condition. */
    public interface Conditions<C> {
        /** {@code ticks} have passed since the entry of the state whose transition asks. */
        boolean holds(C condition, long ticks);
    }

    private StateChart(Rows<? extends StateRow<G, A, C>> rows) {
        ChartBuilder<G, A, C> built = new ChartBuilder<>(rows.all());
        if (!built.problems.isEmpty()) {
            ChartProblem first = built.problems.getFirst();
            throw new IllegalArgumentException(
                    "Row " + (first.row() + 1) + " of " + rows + ", " + first.column() + ": " + first.message());
        }
        start = built.start();
        states = built.states.values().stream()
                .sorted(Comparator.comparingLong(state -> state.key))
                .toList();
        keys = states.stream().mapToLong(state -> state.key).toArray();
    }

    /** The chart of a table, which is built once. Throws {@link IllegalArgumentException} if the table has a mistake. */
    @SuppressWarnings("unchecked") // Only this method derives from a table, and a table has one type of rows.
    public static <G extends Grant, A, C> StateChart<G, A, C> of(Rows<? extends StateRow<G, A, C>> rows) {
        return rows instanceof KeyedRows<?> table
                ? (StateChart<G, A, C>) table.derived(() -> new StateChart<>(rows))
                : new StateChart<>(rows);
    }

    /** All the mistakes in some rows. */
    public static <G extends Grant, A, C> List<ChartProblem> problemsOf(List<? extends StateRow<G, A, C>> rows) {
        return List.copyOf(new ChartBuilder<>(rows).problems);
    }

    /**
     * The transition that an entity takes in this tick, or null. One that is in no state enters the first. One whose states a changed
     * sheet has removed or moved keeps those that are still in place, and enters the first inside them.
     */
    public @Nullable Passage<G, A> next(List<ActiveState> active, long tick, Conditions<C> conditions) {
        ChartNode<G, A, C> innermost = null;
        int intact = 0;
        for (; intact < active.size(); intact++) {
            ChartNode<G, A, C> state = find(active.get(intact).key());
            if (state == null || state.parent != innermost) {
                break;
            }
            innermost = state;
        }
        if (innermost == null || intact < active.size() || innermost.firstChild != null) {
            return passage(active, intact, innermost == null ? start : innermost);
        }
        for (int depth = 0; depth < intact; depth++) {
            List<ChartNode.Transition<G, A, C>> transitions = innermost.path.get(depth).transitions;
            for (int i = 0; i < transitions.size(); i++) {
                ChartNode.Transition<G, A, C> transition = transitions.get(i);
                if (transition.appliesIn(innermost)
                        && allHold(transition.when(), tick - active.get(depth).since(), conditions)) {
                    return passage(active, sharedDepth(innermost, transition.to()), transition.to());
                }
            }
        }
        return null;
    }

    /** Runs an entity's actions of this tick: those on entry that are due, and then those of each tick, outermost first. */
    public void act(List<ActiveState> active, Consumer<A> actions) {
        for (int depth = 0; depth < active.size(); depth++) {
            ActiveState entered = active.get(depth);
            ChartNode<G, A, C> state = entered.begun() ? null : find(entered.key());
            if (state != null) {
                active.set(depth, new ActiveState(entered.key(), entered.since(), entered.grants(), true));
                state.onEntry.forEach(actions);
            }
        }
        for (int depth = 0; depth < active.size(); depth++) {
            ChartNode<G, A, C> state = find(active.get(depth).key());
            if (state != null) {
                state.eachTick.forEach(actions);
            }
        }
    }

    private Passage<G, A> passage(List<ActiveState> active, int kept, ChartNode<G, A, C> target) {
        List<A> onExit = new ArrayList<>();
        for (int depth = active.size() - 1; depth >= kept; depth--) {
            ChartNode<G, A, C> left = find(active.get(depth).key());
            onExit.addAll(left == null ? List.of() : left.onExit);
        }
        List<ChartNode<G, A, C>> path = target.innermost().path;
        return new Passage<>(path.getLast().name, onExit, kept, path.subList(kept, path.size()));
    }

    /** How many states a transition stays in. It always enters its target anew. */
    private int sharedDepth(ChartNode<G, A, C> innermost, ChartNode<G, A, C> target) {
        int shared = 0;
        while (shared < target.depth() && innermost.isWithin(target.path.get(shared))) {
            shared++;
        }
        return shared;
    }

    private boolean allHold(List<C> when, long ticks, Conditions<C> conditions) {
        for (int i = 0; i < when.size(); i++) {
            if (!conditions.holds(when.get(i), ticks)) {
                return false;
            }
        }
        return true;
    }

    private @Nullable ChartNode<G, A, C> find(long key) {
        int index = Arrays.binarySearch(keys, key);
        return index < 0 ? null : states.get(index);
    }
}
