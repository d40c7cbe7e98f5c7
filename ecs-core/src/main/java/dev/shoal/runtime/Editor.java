package dev.shoal.runtime;

import dev.shoal.layout.Kind;
import dev.shoal.storage.Marshal;
import dev.shoal.storage.Store;
import dev.shoal.storage.Table;

/** Carries out changes and events, on the stepping thread. */
record Editor(State state, Origins origins, EventLog events) implements Sink {
    @Override
    public long spawn(long cause, Schema.Entry type, Words value) {
        Table table = state.home(type);
        if (type.ownsHeap) {
            requireHeap(type, value);
        }
        // Before the origin key, whose ordinal is state: a refused spawn must change nothing.
        int row = state.moves.append(table);
        long entity = state.moves.identify(table, row, origins.next(cause, type));
        for (int part : type.parts) {
            Store store = table.store(part);
            if (store != null) {
                value.position = store.setRow(row, value.array, value.position);
            }
        }
        for (int watched : state.post.watched()) {
            if (table.has(watched)) {
                state.post.note(watched, true, table, row);
            }
        }
        return entity;
    }

    private void requireHeap(Schema.Entry type, Words value) {
        int end = value.position;
        for (int part : type.parts) {
            end = Marshal.skip(state.schema.tableLayouts.get(part).shape(), value.array, end);
        }
        state.stores.marshal().heap().require(end - value.position);
    }

    @Override
    public void spawnRun(long cause, Schema.Entry type, Words values, int count) {
        Table table = state.home(type);
        boolean singly = type.ownsHeap || table.hasAny(state.post.watched());
        for (int done = 0; done < count; ) {
            // One by the usual way, which alone may need memory; then those that fit in the blocks in use.
            int stride = -values.position;
            spawn(cause, type, values);
            stride += values.position;
            int firstRow = table.identity().rows();
            int run = state.moves.appendWithoutGrowing(table, singly ? 0 : count - done - 1);
            if (run > 0) {
                table.originate(firstRow, run, () -> origins.next(cause, type));
                setRows(table, type, firstRow, run, values, stride);
            }
            done += 1 + run;
        }
    }

    private static void setRows(Table table, Schema.Entry type, int firstRow, int rows, Words values, int stride) {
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
        state.moves.destroy(place, rows);
    }

    @Override
    public void add(long place, int rows, Schema.Entry type, Words value) {
        int length = type.data.length(value);
        state.moves.add(place, rows, type.id, value.array, value.position, length);
        value.position += length;
    }

    @Override
    public void remove(long place, int rows, Schema.Entry type) {
        state.moves.remove(place, rows, type.id);
    }

    @Override
    public void setEnabled(int system, boolean enabled) {
        state.setEnabled(system, enabled);
    }

    @Override
    public void emit(long cause, Schema.Entry type, Words value) {
        if (type.kind == Kind.SIGNAL) {
            state.post.send(type, value);
        } else {
            events.add(type, origins.next(cause, type), value);
        }
    }
}
