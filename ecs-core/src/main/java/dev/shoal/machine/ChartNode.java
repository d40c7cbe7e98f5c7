package dev.shoal.machine;

import dev.shoal.raw.Hash;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A state, gathered from its rows. */
final class ChartNode<G extends Grant, A, C> {
    final String name;
    final long key;
    final int row;
    final List<G> components = new ArrayList<>();
    final List<A> onEntry = new ArrayList<>();
    final List<A> eachTick = new ArrayList<>();
    final List<A> onExit = new ArrayList<>();
    final List<Transition<G, A, C>> transitions = new ArrayList<>();

    @Nullable
    ChartNode<G, A, C> parent;

    /** The state that entering this one leads into. */
    @Nullable
    ChartNode<G, A, C> firstChild;

    /** The states around it, outermost first, and then itself. */
    List<ChartNode<G, A, C>> path = List.of();

    record Transition<G extends Grant, A, C>(int row, ChartNode<G, A, C> from, List<C> when, ChartNode<G, A, C> to) {
        /** An outer state's transition does not restart an inner state that the entity is in already. */
        boolean appliesIn(ChartNode<G, A, C> innermost) {
            return to.depth() <= from.depth() || !innermost.isWithin(to);
        }
    }

    ChartNode(String name, int row) {
        this.name = name;
        this.row = row;
        key = Hash.of(name);
    }

    int depth() {
        return path.size() - 1;
    }

    boolean isWithin(ChartNode<G, A, C> other) {
        return other.depth() <= depth() && path.get(other.depth()) == other;
    }

    /** Where entering it ends. */
    ChartNode<G, A, C> innermost() {
        return firstChild == null ? this : firstChild.innermost();
    }
}
