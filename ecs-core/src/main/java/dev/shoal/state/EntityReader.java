package dev.shoal.state;

import dev.shoal.storage.Contents;
import dev.shoal.storage.EntityIndex;
import dev.shoal.storage.Stores;
import dev.shoal.world.Entities;
import dev.shoal.world.Entity;
import java.util.Optional;

/** Answers about the entities of the present or of a capture. */
public record EntityReader(State state, Contents contents) implements Entities {
    @Override
    public boolean isAlive(Entity entity) {
        long place = state.entities().find(contents, entity.bits());
        return place != EntityIndex.ABSENT
                && !state.entities().tableAt(place).isGraveyard()
                && !(contents instanceof Stores && state.entities().moves().dooms(place));
    }

    @Override
    public boolean has(Entity entity, Class<?> type) {
        int id = state.schema().tableEntry(type).id;
        long place = state.entities().find(contents, entity.bits());
        return place != EntityIndex.ABSENT
                && state.entities().tableAt(place).has(contents, EntityIndex.rowAt(place), id);
    }

    @Override
    public long origin(Entity entity) {
        return state.entities().originAt(contents, state.entities().locate(contents, entity.bits()));
    }

    /** The {@code @Result} that has ended the match, if one has. */
    public Optional<Object> result() {
        ResultStore result = state().result();
        return result != null && result.hasEnded(contents()) ? Optional.of(result.value(contents())) : Optional.empty();
    }
}
