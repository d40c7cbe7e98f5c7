package dev.shoal.runtime;

import dev.shoal.storage.Store;
import dev.shoal.storage.Table;

/** Carries out changes and events, on the stepping thread. */
record Editor(State state, Origins origins, EventLog events) implements Sink {
    @Override
    public long spawn(long cause, Schema.Entry type, Words value) {
        Table table = state.home(type);
        // Before the origin key, whose ordinal is state: a refused spawn must change nothing.
        int row = state.moves.append(table);
        long entity = state.moves.identify(table, row, origins.next(cause, type));
        for (int part : type.parts) {
            Store store = table.store(part);
            if (store != null) {
                value.position = store.setRow(row, value.array, value.position);
            }
        }
        return entity;
    }

    @Override
    public void spawnRun(long cause, Schema.Entry type, Words values, int count) {
        Table table = state.home(type);
        for (int done = 0; done < count; ) {
            // One by the usual way, which alone may need memory; then those that fit in the blocks in use.
            int stride = -values.position;
            spawn(cause, type, values);
            stride += values.position;
            int firstRow = table.identity().rows();
            int run = state.moves.appendWithoutGrowing(table, count - done - 1);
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
        state.moves.add(place, rows, type.id, value.array, value.position, type.data.leaves);
        value.position += type.data.leaves;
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
        events.add(type, origins.next(cause, type), value);
    }
}
