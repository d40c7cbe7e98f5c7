package dev.shoal.runtime;

import dev.shoal.catalog.Schema;
import dev.shoal.data.Rows;
import dev.shoal.hosting.Extensions;
import dev.shoal.io.AtomicFiles;
import dev.shoal.layout.Kind;
import dev.shoal.persistence.StateDumper;
import dev.shoal.query.FilterQuery;
import dev.shoal.query.MatchingTables;
import dev.shoal.save.StateDump;
import dev.shoal.state.EntityReader;
import dev.shoal.state.State;
import dev.shoal.state.ViewValidity;
import dev.shoal.world.Derived;
import dev.shoal.world.Difference;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.Query;
import dev.shoal.world.WorldState;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What a world and a snapshot share: reading. */
public abstract sealed class StateReader implements WorldState permits AbstractWorld, WorldSnapshot {
    StateReader() {}

    static StateReader of(WorldState state) {
        if (state instanceof StateReader reader) {
            return reader;
        }
        throw new IllegalArgumentException("Views read a generated world or one of its snapshots, not " + state);
    }

    /** Throws if the state cannot be read now. */
    abstract EntityReader open();

    abstract ViewValidity validity();

    abstract Extensions extensions();

    @Override
    public final long tick() {
        EntityReader reader = open();
        return reader.state().variables().tick(reader.contents());
    }

    @Override
    public final int seats() {
        return open().state().seats().seats();
    }

    @Override
    public final long checksum() {
        EntityReader reader = open();
        return reader.state().checksum(reader.contents());
    }

    @Override
    public final int revision() {
        EntityReader reader = open();
        return reader.state().variables().revision(reader.contents());
    }

    @Override
    public final Query<Entity> query(Filter filter) {
        return new FilterQuery(
                () -> open().contents(),
                validity(),
                new MatchingTables(
                        open().state().schema(), open().state().stores(), filter, filter.equals(Filter.ALL)));
    }

    @Override
    public final <T> T constant(Class<T> type) {
        return open().state().constants().ofMatch(type);
    }

    @Override
    public final <T> T constant(Class<T> type, int seat) {
        State state = open().state();
        List<Object> values =
                state.setups().constants(open().contents()).of(state.schema().entry(type, Kind.SEAT_SETUP));
        if (seat < 0 || seat >= values.size()) {
            throw new IllegalArgumentException(
                    "There is no seat " + seat + ": the world has " + values.size() + ", numbered from 0");
        }
        return type.cast(values.get(seat));
    }

    @Override
    public final <T> Optional<T> result(Class<T> type) {
        return open().result().map(type::cast);
    }

    @Override
    public final <T> Rows<T> rows(Class<T> table) {
        return open().state().constants().rows(table);
    }

    @Override
    public final <T> T derive(Derived<T> what) {
        return extensions().derive(what, open().contents());
    }

    @Override
    public final boolean isEnabled(Class<?> system) {
        EntityReader reader = open();
        return reader.state()
                .variables()
                .isEnabled(reader.contents(), reader.state().schema().systemId(system));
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

    @Override
    public final void save(Path file) throws IOException {
        new AtomicFiles(AtomicFiles.Disk.REAL).write(file, toBytes());
    }

    @Override
    public final String toText() {
        return picture().toText();
    }

    @Override
    public final String toJson() {
        return picture().toJson();
    }

    @Override
    public final List<Difference> diff(WorldState other) {
        return picture().diff(of(other).picture());
    }

    private StateDump picture() {
        return new StateDumper(open().state(), open().contents()).take();
    }

    final Place place(DataType<?> component, Entity entity, boolean writes) {
        EntityReader reader = open();
        return new Place(
                        reader.state().stores(),
                        reader.contents(),
                        reader.state().schema().entry(component.declaration.type),
                        writes,
                        validity())
                .require(reader.state().entities(), entity);
    }

    final Place place(DataType<?> singleton, boolean writes) {
        EntityReader reader = open();
        Schema.Entry entry = reader.state().schema().entry(singleton.declaration.type);
        return new Place(reader.state().stores(), reader.contents(), entry, writes, validity())
                .point(reader.state().singleton(entry), 0);
    }
}
