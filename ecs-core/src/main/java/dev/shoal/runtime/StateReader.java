package dev.shoal.runtime;

import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.Query;
import dev.shoal.world.WorldState;

/** What a world and a snapshot share: reading. */
public abstract sealed class StateReader implements WorldState permits AbstractWorld, Frozen {
    StateReader() {}

    static StateReader of(WorldState state) {
        if (state instanceof StateReader reader) {
            return reader;
        }
        throw new IllegalArgumentException("Views read a generated world or one of its snapshots, not " + state);
    }

    /** Throws if the state cannot be read now. */
    abstract EntityReader open();

    abstract Lease lease();

    @Override
    public final long tick() {
        EntityReader reader = open();
        return reader.state().tick(reader.contents());
    }

    @Override
    public final long checksum() {
        EntityReader reader = open();
        return reader.state().checksum(reader.contents());
    }

    @Override
    public final Query<Entity> query(Filter filter) {
        return new FilterQuery(this, new Selection(open().state(), filter));
    }

    @Override
    public final boolean isEnabled(Class<?> system) {
        EntityReader reader = open();
        return reader.state().isEnabled(reader.contents(), reader.state().schema.systemId(system));
    }

    @Override
    public final boolean isAlive(Entity entity) {
        return open().isAlive(entity);
    }

    @Override
    public final boolean has(Entity entity, Class<?> type) {
        return open().has(entity, type);
    }

    @Override
    public final long origin(Entity entity) {
        return open().origin(entity);
    }

    final Place place(DataType<?> component, Entity entity, boolean writes) {
        EntityReader reader = open();
        return reader.require(new Place(reader.state().schema.entry(component.type), writes, lease()), entity);
    }

    final Place place(DataType<?> singleton, boolean writes) {
        EntityReader reader = open();
        Schema.Entry entry = reader.state().schema.entry(singleton.type);
        return new Place(entry, writes, lease())
                .point(reader.contents(), reader.state().singleton(entry), 0);
    }
}
