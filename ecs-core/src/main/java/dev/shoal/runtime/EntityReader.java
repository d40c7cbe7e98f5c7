package dev.shoal.runtime;

import dev.shoal.storage.Contents;
import dev.shoal.storage.EntityIndex;
import dev.shoal.storage.Stores;
import dev.shoal.world.Entities;
import dev.shoal.world.Entity;
import java.util.NoSuchElementException;

/** Answers about the entities of the present or of a capture. */
record EntityReader(State state, Contents contents) implements Entities {
    @Override
    public boolean isAlive(Entity entity) {
        long place = state.index.locate(contents, entity.bits());
        return place != EntityIndex.ABSENT
                && !state.tableAt(place).isGraveyard()
                && !(contents instanceof Stores && state.moves.dooms(place));
    }

    @Override
    public boolean has(Entity entity, Class<?> type) {
        int id = state.schema.tableEntry(type).id;
        long place = state.index.locate(contents, entity.bits());
        return place != EntityIndex.ABSENT && state.tableAt(place).has(id);
    }

    @Override
    public long origin(Entity entity) {
        return state.originAt(contents, state.locate(contents, entity.bits()));
    }

    /** Points a place at an entity's component, or throws. */
    Place require(Place place, Entity entity) {
        long at = state.locate(contents, entity.bits());
        if (!place.point(state.tableAt(at), EntityIndex.rowAt(at)).isPresent()) {
            throw new NoSuchElementException("There is no " + place.entry + " on " + entity);
        }
        return place;
    }
}
