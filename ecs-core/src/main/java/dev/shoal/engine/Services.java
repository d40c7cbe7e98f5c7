package dev.shoal.engine;

import dev.shoal.changes.ChangeApplier;
import dev.shoal.grouping.GroupingPool;
import dev.shoal.hosting.Extensions;
import dev.shoal.output.TickOutput;
import dev.shoal.relations.RelationKeeper;
import dev.shoal.state.Activity;
import dev.shoal.state.State;

/** What all of a world's systems share. */
record Services(
        State state,
        Activity activity,
        ChangeApplier applier,
        TickCommands commands,
        GroupingPool groupings,
        Threads threads,
        Extensions extensions,
        RelationKeeper relations,
        TickOutput output) {
    /**
     * Invalidates the views, columns and groups of a system or an edit, and drops any changes that it left unapplied by
     * throwing.
     */
    void endTurn() {
        activity.end();
        state.entities().moves().clear();
        state.signals().discardUnsent();
        state.validity().renew();
        threads.systemScratch().release();
        groupings.expireAll();
    }
}
