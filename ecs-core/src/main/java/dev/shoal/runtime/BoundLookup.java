package dev.shoal.runtime;

import dev.shoal.storage.EntityIndex;
import dev.shoal.world.Entity;
import dev.shoal.world.Lookup;
import org.jspecify.annotations.Nullable;

/** A system's {@code Lookup} parameter. Each has a generated subclass, so the JIT sees which view it makes. */
public abstract class BoundLookup<V> implements Lookup<V> {
    private final Binder binder;
    private final EntityReader reader;
    private final Place place;

    protected BoundLookup(Binder binder, Place place) {
        this.binder = binder;
        this.reader = binder.engine.reader;
        this.place = place;
    }

    protected abstract V view(Place at);

    @Override
    public final @Nullable V find(Entity entity) {
        binder.requireRunning();
        State state = reader.state();
        long at = state.index.locate(state.stores, entity.bits());
        return at != EntityIndex.ABSENT
                        && place.point(state.tableAt(at), EntityIndex.rowAt(at)).isPresent()
                ? view(place)
                : null;
    }

    @Override
    public final V get(Entity entity) {
        binder.requireRunning();
        return view(reader.require(place, entity));
    }
}
