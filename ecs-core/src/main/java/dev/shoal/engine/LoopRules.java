package dev.shoal.engine;

import dev.shoal.codec.DeclaredType;
import dev.shoal.query.ChangeDetector;
import dev.shoal.query.MatchingTables;
import dev.shoal.query.RowSubset;
import dev.shoal.query.SortedRows;
import dev.shoal.state.State;
import dev.shoal.world.Filter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a system's loop asks beyond its filter: only changed entities, and an order. All of a job's threads share it. */
public final class LoopRules {
    private final Services services;
    private final String system;
    private final List<ChangeDetector> detectors = new ArrayList<>();
    private final RowSubset changed = new RowSubset();
    private @Nullable SortedRows sorted;

    LoopRules(Services services, String system) {
        this.services = services;
        this.system = system;
    }

    /** Call it before {@link #select}. Each thread of a job does, and only the first counts. */
    public void onlyChanged(List<DeclaredType<?>> components) {
        State state = services.state();
        if (detectors.isEmpty()) {
            components.forEach(type -> detectors.add(
                    new ChangeDetector(state, system, state.schema().entry(type.type))));
            services.extensions().onDropCaches(() -> detectors.forEach(ChangeDetector::dropCache));
        }
    }

    public void sortBy(DeclaredType<?> component, String path, boolean descending) {
        State state = services.state();
        sorted = new SortedRows(
                SortedRows.byField(state.stores(), state.schema().entry(component.type), path, descending));
    }

    public void sortByDepth() {
        services.relations().requireParents();
        sorted = new SortedRows((table, row) -> services.relations().depthOf(table.entity(row)));
    }

    /** The loop's entities. */
    public MatchingTables select(Filter filter) {
        MatchingTables tables =
                new MatchingTables(services.state().schema(), services.state().stores(), filter);
        return detectors.isEmpty() ? tables : tables.within(changed);
    }

    /** Null if the loop goes table by table. */
    @Nullable
    SortedRows sorted() {
        return sorted;
    }

    void beforeLoop() {
        if (!detectors.isEmpty()) {
            ChangeDetector.collect(detectors, changed);
        }
    }

    /** Only for a turn in which the loop has run. */
    void afterTurn() {
        for (int i = 0; i < detectors.size(); i++) {
            detectors.get(i).acknowledge();
        }
    }
}
