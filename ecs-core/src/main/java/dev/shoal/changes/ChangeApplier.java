package dev.shoal.changes;

import static java.util.Objects.requireNonNull;

import dev.shoal.catalog.Schema;
import dev.shoal.codec.WordBuffer;
import dev.shoal.layout.Kind;
import dev.shoal.state.EventLog;
import dev.shoal.state.OriginKeys;
import dev.shoal.state.State;
import dev.shoal.storage.Archetype;
import dev.shoal.storage.HandleMap;
import dev.shoal.storage.Store;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Carries out changes and events, on the stepping thread. */
public final class ChangeApplier implements ChangeSink {
    private final State state;
    private final OriginKeys origins;
    private final EventLog events;
    /** Per component or entity type, once it has been spawned. */
    private final @Nullable SpareRow[] spareRows;

    public ChangeApplier(State state, OriginKeys origins, EventLog events) {
        this.state = state;
        this.origins = origins;
        this.events = events;
        spareRows = new SpareRow[state.schema().tableLayouts.size()];
    }

    public State state() {
        return state;
    }

    public OriginKeys origins() {
        return origins;
    }

    public EventLog events() {
        return events;
    }

    @Override
    public @Nullable SpareRow spareRow(Schema.Entry type) {
        SpareRow spare = spareRows[type.id];
        if (spare == null && !type.ownsHeap && !type.hasSparsePart) {
            spare = new SpareRow(this, type, state.entities().home(type));
            spareRows[type.id] = spare;
        }
        return spare;
    }

    /** Makes an entity of a table's spare row, which has been written. */
    long spawnWritten(long cause, Schema.Entry type, Archetype table) {
        int row = state.entities().moves().append(table);
        long entity = state.entities().moves().identify(table, row, origins.next(cause, type.data.nameHash));
        tellHooks(table, row);
        return entity;
    }

    @Override
    public long spawn(long cause, Schema.Entry type, WordBuffer value) {
        if (type.ownsHeap) {
            requireHeap(type.parts, value);
        }
        return spawn(cause, type.data.nameHash, state.entities().home(type), type.parts, value, 0);
    }

    @Override
    public long spawnPrefab(long cause, WordBuffer prefab) {
        return spawnPrefab(cause, prefab, 0);
    }

    private long spawnPrefab(long cause, WordBuffer prefab, long parent) {
        long nameHash = prefab.next();
        int type = (int) prefab.next();
        int[] parts = new int[(int) prefab.next()];
        Arrays.setAll(parts, _ -> (int) prefab.next());
        requireHeap(parts, prefab);
        long entity = spawn(
                cause,
                nameHash,
                state.entities()
                        .tableOf(type < 0 ? null : state.schema().entries.get(type), parts),
                parts,
                prefab,
                parent);
        for (long left = prefab.next(); left > 0; left--) {
            spawnPrefab(
                    state.entities().originAt(state.stores(), state.entities().locate(state.stores(), entity)),
                    prefab,
                    entity);
        }
        return entity;
    }

    /** {@code parent} is zero unless it is the child of a prefab. */
    private long spawn(long cause, long nameHash, Archetype table, int[] parts, WordBuffer value, long parent) {
        // Append before taking the origin key, whose ordinal is state, so that a refused spawn changes nothing.
        int row = state.entities().moves().append(table);
        long entity = state.entities().moves().identify(table, row, origins.next(cause, nameHash));
        for (int part : parts) {
            Store store = table.values(part);
            if (store != null) {
                value.position = store.setRow(table.valueRow(state.stores(), row, part), value.array, value.position);
            }
            if (state.stores().sparse().contains(part)) {
                state.stores().sparse().mark(table, row, part);
            }
        }
        if (parent != 0) {
            Schema.Entry holder = requireNonNull(state.schema().parentHolder);
            requireNonNull(table.store(holder.id)).set(row, holder.parentColumn(), parent);
        }
        tellHooks(table, row);
        return entity;
    }

    private void tellHooks(Archetype table, int row) {
        for (int watched : state.signals().watched()) {
            if (table.has(state.stores(), row, watched)) {
                state.signals().note(watched, true, table, row);
            }
        }
    }

    private void requireHeap(int[] parts, WordBuffer value) {
        int end = value.position;
        boolean ownsHeap = false;
        for (int part : parts) {
            HandleMap handles = state.schema().entries.get(part).data.handles;
            ownsHeap |= !handles.isFlat();
            end = handles.skip(value.array, end);
        }
        state.stores().marshal().heap().require(ownsHeap ? end - value.position : 0);
    }

    @Override
    public void spawnRun(long cause, Schema.Entry type, WordBuffer values, int count) {
        Archetype table = state.entities().home(type);
        boolean singly = type.ownsHeap
                || type.hasSparsePart
                || table.hasAny(state.signals().watched());
        for (int done = 0; done < count; ) {
            // Spawn one entity the usual way, which may need memory, and then all that fit in the blocks in use.
            int stride = -values.position;
            spawn(cause, type, values);
            stride += values.position;
            int firstRow = table.identity().rows();
            int run = state.entities().moves().appendWithoutGrowing(table, singly ? 0 : count - done - 1);
            if (run > 0) {
                table.originate(firstRow, run, () -> origins.next(cause, type.data.nameHash));
                setRows(table, type, firstRow, run, values, stride);
            }
            done += 1 + run;
        }
    }

    private static void setRows(
            Archetype table, Schema.Entry type, int firstRow, int rows, WordBuffer values, int stride) {
        int position = values.position;
        for (int part : type.parts) {
            Store store = table.store(part);
            if (store != null) {
                store.setRows(firstRow, rows, values.array, position, stride);
                position += store.leaves();
            }
        }
        values.position += rows * stride;
    }

    @Override
    public void destroy(long place, int rows) {
        state.entities().moves().destroy(place, rows);
    }

    @Override
    public void add(long place, int rows, Schema.Entry type, WordBuffer value) {
        int length = type.data.length(value);
        state.entities().moves().add(place, rows, type.id, value.array, value.position, length);
        value.position += length;
    }

    @Override
    public void remove(long place, int rows, Schema.Entry type) {
        state.entities().moves().remove(place, rows, type.id);
    }

    @Override
    public void setEnabled(int system, boolean enabled) {
        state.variables().setEnabled(system, enabled);
    }

    @Override
    public void emit(long cause, Schema.Entry type, WordBuffer value) {
        if (type.kind == Kind.SIGNAL) {
            state.signals().send(type, value);
        } else {
            events.add(type, cause, origins.next(cause, type.data.nameHash), value);
        }
    }
}
