package dev.shoal.runtime;

import dev.shoal.storage.Store;
import dev.shoal.storage.Table;

/** Carries out changes and events, on the stepping thread. */
record Editor(State state, Origins origins, EventLog events) implements Sink {
    @Override
    public long spawn(long cause, Schema.Entry type, Words value) {
        Table table = state.home(type);
        // Before the origin key, whose ordinal is state: a refused spawn must change nothing.
        state.moves.requireRoom(table, 1);
        int row = table.identity().rows();
        long entity = state.moves.spawn(table, origins.next(cause, type));
        for (int part : type.parts) {
            Store store = table.store(part);
            if (store != null) {
                value.position = store.setRow(row, value.array, value.position);
            }
        }
        return entity;
    }

    @Override
    public void destroy(long entity, long place) {
        state.moves.destroy(entity, place);
    }

    @Override
    public void add(long entity, long place, Schema.Entry type, Words value) {
        state.moves.add(entity, place, type.id, value.array, value.position, type.data.leaves);
        value.position += type.data.leaves;
    }

    @Override
    public void remove(long entity, long place, Schema.Entry type) {
        state.moves.remove(entity, place, type.id);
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
