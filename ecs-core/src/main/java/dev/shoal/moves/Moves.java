package dev.shoal.moves;

import dev.shoal.raw.LongList;
import dev.shoal.storage.Archetype;
import dev.shoal.storage.Archetypes;
import dev.shoal.storage.Budget;
import dev.shoal.storage.EntityIndex;
import dev.shoal.storage.Pages;
import dev.shoal.storage.Stores;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Structural changes, gathered while a system runs and applied together. However many changes an entity gets, it moves
 * once, and neighbours that go the same way move in one copy.
 */
public final class Moves {
    private final Archetypes tables;
    private final EntityIndex index;
    private final Budget budget;
    private final ComponentWatcher watcher;
    private final Stores stores;
    private final PendingMoves pending;
    private final Relocator relocator;
    private final AddedValues values;
    private final SparseChanges sparseChanges;

    /** The tables with departures, in the order of their first. */
    private final List<Archetype> sources = new ArrayList<>();

    private final List<Archetype> targets = new ArrayList<>();
    private final List<Archetype> unsettled = new ArrayList<>();
    private boolean anyToBury;
    private @Nullable LongList destroyed;

    /** The latest additions or removals, which are not among the departures yet, since the next row may join them. */
    private long runPlace;

    private int runRows;
    private int runType;
    private boolean runPresent;

    public Moves(Archetypes tables, EntityIndex index, Stores stores, ComponentWatcher watcher) {
        this.tables = tables;
        this.index = index;
        this.budget = stores.live();
        this.watcher = watcher;
        this.stores = stores;
        this.pending = new PendingMoves(tables);
        this.relocator = new Relocator(index, pending);
        this.values = new AddedValues(pending, stores);
        this.sparseChanges = new SparseChanges(pending, stores, watcher);
    }

    /** From now on, {@link #apply} adds each entity that it destroys to a list. */
    public void listDestroyed(LongList list) {
        destroyed = list;
    }

    /** Adds a last row to a table, for {@link #identify} and its components. Queries see it after {@link #apply}. */
    public int append(Archetype table) {
        long bytes = table.bytesToGrow(1) + index.bytesToGrow();
        if (bytes > 0) {
            budget.require(bytes);
        }
        int hidden = table.identity().rows() - table.identity().settledRows();
        if (hidden == 0) {
            unsettled.add(table);
        }
        table.identity().setUnsettledRows(hidden + 1);
        return table.append();
    }

    /** Gives an appended row its entity. */
    public long identify(Archetype table, int row, long origin) {
        long entity = index.create(table, row);
        table.identify(row, entity, origin);
        return entity;
    }

    /** Right after an {@link #append}, adds entities to the same block until more would need memory. Returns how many. */
    public int appendWithoutGrowing(Archetype table, int most) {
        int firstRow = table.identity().rows();
        int room = Math.min(most, Pages.rowInBlock(-firstRow));
        int count = room == 0 ? 0 : index.createWithoutGrowing(table, firstRow, room);
        table.identity().setUnsettledRows(firstRow + count - table.identity().settledRows());
        table.extend(count);
        return count;
    }

    /**
     * Adds a component to {@code rows} rows from {@code place} on. Its value is {@code count} words from
     * {@code position}.
     */
    public void add(long place, int rows, int type, long[] words, int position, int count) {
        if (stores.sparse().contains(type)) {
            sparseChanges.log.add(place, rows, type, words, position, count);
            return;
        }
        if (count > 0) {
            values.log.add(place, rows, type, words, position, count);
        }
        extendRun(place, rows, type, true);
    }

    public void remove(long place, int rows, int type) {
        if (stores.sparse().contains(type)) {
            sparseChanges.log.remove(place, rows, type);
        } else {
            extendRun(place, rows, type, false);
        }
    }

    public void destroy(long place, int rows) {
        endRun();
        change(place, rows, tables.graveyardType(), true);
    }

    /** Whether the entity is destroyed, or will be when the running system ends. */
    public boolean dooms(long place) {
        return pending.targetOf(tables.byId(EntityIndex.tableIdAt(place)), EntityIndex.rowAt(place))
                .isGraveyard();
    }

    /**
     * Applies everything, or, if memory is short, drops every change but the spawns and throws.
     *
     * @param inTick whether destroyed entities must stay readable until {@link #bury}
     */
    public void apply(boolean inTick) {
        try {
            endRun();
            requireRoomForArrivals();
            long heapWords = values.log.heapWords + sparseChanges.log.heapWords;
            if (heapWords > 0) {
                stores.marshal().heap().require(heapWords);
            }
            sparseChanges.apply();
            for (int i = 0; i < sources.size(); i++) {
                moveRuns(sources.get(i), inTick);
            }
            values.write();
            for (int i = 0; watcher.watched().length > 0 && i < sources.size(); i++) {
                tellWatcher(sources.get(i));
            }
            for (int i = 0; i < sources.size(); i++) {
                Departures departures = pending.from(sources.get(i));
                departures.keepHoles(sources.get(i));
                relocator.fillHoles(sources.get(i), departures.rows);
                departures.rows.clear();
            }
        } finally {
            clear();
        }
    }

    /** Frees the entities that this tick destroyed. */
    public void bury() {
        if (!anyToBury) {
            return;
        }
        anyToBury = false;
        List<Archetype> listed = stores.tables().list();
        for (int i = 0; i < listed.size(); i++) {
            Archetype table = listed.get(i);
            if (table.isGraveyard() && table.identity().rows() > 0) {
                table.release(0, table.identity().rows(), null);
                index.freeRows(table, 0, table.identity().rows());
                table.resize(0);
            }
        }
    }

    public void clear() {
        for (; !sources.isEmpty(); sources.removeLast()) {
            pending.from(sources.getLast()).keepHoles(sources.getLast());
            pending.from(sources.getLast()).rows.clear();
        }
        while (!unsettled.isEmpty()) {
            unsettled.removeLast().identity().setUnsettledRows(0);
        }
        runRows = 0;
        values.log.clear();
        sparseChanges.log.clear();
    }

    private void extendRun(long place, int rows, int type, boolean present) {
        if (place != runPlace + runRows || type != runType || present != runPresent) {
            endRun();
            runPlace = place;
            runType = type;
            runPresent = present;
        }
        runRows += rows;
    }

    private void endRun() {
        int rows = runRows;
        if (rows > 0) {
            runRows = 0;
            change(runPlace, rows, runType, runPresent);
        }
    }

    private void change(long place, int rows, int type, boolean present) {
        Archetype source = tables.byId(EntityIndex.tableIdAt(place));
        Departures departures = pending.from(source);
        for (int row = EntityIndex.rowAt(place), end = row + rows, run; row < end; row += run) {
            run = departures.runFrom(row, end - row);
            Archetype target = pending.targetOf(source, row);
            if (!target.isGraveyard()) {
                // The destroyed keep the components that they have now, whose values are whole.
                Archetype next = tables.having(type == tables.graveyardType() ? source : target, type, present);
                if (departures.rows.size() == 0) {
                    sources.add(source);
                }
                departures.aim(row, run, next);
            }
        }
    }

    private void requireRoomForArrivals() {
        for (int i = 0; i < sources.size(); i++) {
            Archetype source = sources.get(i);
            Departures departures = pending.from(source);
            departures.sort(source.identity().rows());
            for (int at = 0, run; at < departures.rows.size(); at += run) {
                run = departures.runAt(at);
                Archetype target = tables.byId(departures.target(departures.rows.get(at)));
                // The destroyed are freed within the tick, and a full world must still be able to destroy.
                if (target.id() != source.id() && !target.isGraveyard()) {
                    if (pending.to(target).expected == 0) {
                        targets.add(target);
                    }
                    pending.to(target).expected += run;
                }
            }
        }
        long bytes = 0;
        while (!targets.isEmpty()) {
            Archetype target = targets.removeLast();
            bytes += target.bytesToGrow(pending.to(target).expected);
            pending.to(target).expected = 0;
        }
        if (bytes > 0) {
            budget.require(bytes);
        }
    }

    private void moveRuns(Archetype source, boolean inTick) {
        Departures departures = pending.from(source);
        for (int at = 0, run; at < departures.rows.size(); at += run) {
            run = departures.runAt(at);
            int fromRow = departures.rows.get(at);
            Archetype target = tables.byId(departures.target(fromRow));
            tellWatcherOfLosses(source, fromRow, run, target);
            for (int row = fromRow; destroyed != null && target.isGraveyard() && row < fromRow + run; row++) {
                destroyed.accept(source.entity(row));
            }
            if (target.id() == source.id()) {
                departures.arrive(fromRow, fromRow, run);
            } else if (target.isGraveyard() && !inTick) {
                source.release(fromRow, run, null);
                index.freeRows(source, fromRow, run);
            } else {
                source.release(fromRow, run, target);
                int toRow = relocator.send(source, fromRow, run, target);
                if (target.isGraveyard()) {
                    anyToBury = true;
                } else {
                    departures.arrive(fromRow, toRow, run);
                }
            }
        }
        relocator.finish(source);
    }

    private void tellWatcherOfLosses(Archetype source, int firstRow, int count, Archetype target) {
        for (int type : watcher.watched()) {
            boolean lost = target.isGraveyard() || (source.has(type) && !target.has(type));
            for (int row = firstRow; lost && row < firstRow + count; row++) {
                if (source.has(stores, row, type)) {
                    watcher.note(type, false, source, row);
                }
            }
        }
    }

    /** Tells the watcher of the components that rows have gained, now that those have their values. */
    private void tellWatcher(Archetype source) {
        for (int at = 0; at < pending.from(source).rows.size(); at++) {
            int row = pending.from(source).rows.get(at);
            Archetype target = pending.targetOf(source, row);
            for (int type : watcher.watched()) {
                if (!target.isGraveyard() && target.has(type) && !source.has(type)) {
                    watcher.note(type, true, target, pending.from(source).arrival(row));
                }
            }
        }
    }
}
