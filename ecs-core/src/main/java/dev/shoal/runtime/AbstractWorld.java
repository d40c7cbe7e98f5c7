package dev.shoal.runtime;

import dev.shoal.builtin.BuiltIns;
import dev.shoal.catalog.Schema;
import dev.shoal.engine.CaptureRing;
import dev.shoal.engine.Engine;
import dev.shoal.engine.Snapshots;
import dev.shoal.engine.WorldPhase;
import dev.shoal.hosting.Extensions;
import dev.shoal.layout.Kind;
import dev.shoal.persistence.SaveReader;
import dev.shoal.persistence.SaveWriter;
import dev.shoal.save.SaveFile;
import dev.shoal.state.EntityReader;
import dev.shoal.state.State;
import dev.shoal.state.ViewValidity;
import dev.shoal.storage.Memory;
import dev.shoal.world.Changes;
import dev.shoal.world.Emitted;
import dev.shoal.world.Entity;
import dev.shoal.world.JobPath;
import dev.shoal.world.Migrations;
import dev.shoal.world.Snapshot;
import dev.shoal.world.SnapshotRing;
import dev.shoal.world.TickInput;
import dev.shoal.world.World;
import dev.shoal.world.WorldObserver;
import dev.shoal.world.WorldOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;

/** The base of every generated world: it passes each call on to the engine, if the world's phase allows that call. */
public abstract non-sealed class AbstractWorld extends StateReader implements World {
    private final Memory memory = new Memory();
    private final WorldPhase phase = new WorldPhase();
    final GameType game;
    final State state;
    final Engine engine;
    private final EntityReader reader;
    private final Snapshots snapshots;

    protected AbstractWorld(GameType game, long seed, WorldOptions options) {
        this(game, Definitions.schemaOf(game), seed, options, world -> world.engine.start());
    }

    protected AbstractWorld(GameType game, Path save, WorldOptions options, Migrations migrations) throws IOException {
        this(game, Definitions.schemaOf(game), options, SaveFile.read(save, options.memoryLimitBytes()), migrations);
    }

    AbstractWorld(GameType game, Schema schema, WorldOptions given, byte[] save, Migrations migrations) {
        this(game, schema, 0, SaveReader.options(schema, save, migrations, given), world -> {
            SaveReader.read(world.state, save, migrations);
            world.engine.extensions().tellOfRestore();
        });
    }

    @SuppressWarnings("this-escape") // It is filled only through the fields, which are all set by then.
    AbstractWorld(GameType game, Schema schema, long seed, WorldOptions options, Consumer<AbstractWorld> fill) {
        this.game = game;
        Engine made = null;
        try {
            state = new State(schema, memory, options, seed);
            made = new Engine(state, memory);
            engine = made;
            reader = new EntityReader(state, state.stores());
            snapshots = new Snapshots(state, phase, engine);
            engine.bind(BuiltIns.extensions(), Definitions.systemsOf(game));
            for (Schema.Entry type : schema.all(Kind.ENTITY_TYPE)) {
                state.entities().home(type).reserve(type.data.capacity(), options.memoryLimitBytes());
            }
            fill.accept(this);
        } catch (Throwable failure) {
            if (made != null) {
                made.close();
            }
            memory.close();
            throw failure;
        }
    }

    static StateReader editable(World world) {
        AbstractWorld self = (AbstractWorld) StateReader.of(world);
        self.phase.requireEditable();
        self.engine.observers().changed();
        self.state.variables().setUnchecked(true);
        return self;
    }

    @Override
    final EntityReader open() {
        phase.requireReadable();
        return reader;
    }

    @Override
    final Extensions extensions() {
        return engine.extensions();
    }

    @Override
    final ViewValidity validity() {
        return state.validity();
    }

    @Override
    public final void step() {
        step(TickInput.NONE);
    }

    @Override
    public final void step(TickInput input) {
        phase.requireSound();
        engine.observers().beforeStep();
        engine.accept(input);
        phase.beginStep();
        try {
            engine.step();
        } catch (Throwable failure) {
            phase.fail(failure);
            throw failure;
        } finally {
            phase.end();
        }
        engine.observers().afterStep(tick(), input);
    }

    @Override
    public final void edit(Consumer<Changes> edits) {
        ask(changes -> {
            edits.accept(changes);
            return Entity.NONE;
        });
    }

    @Override
    public final Entity spawn(Object value) {
        return ask(changes -> changes.spawn(value));
    }

    @Override
    public final Entity spawnFor(Entity cause, Object value) {
        return ask(changes -> changes.spawnFor(cause, value));
    }

    @Override
    public final Entity spawnFor(int seat, Object value) {
        return ask(changes -> changes.spawnFor(seat, value));
    }

    @Override
    public final void spawnAll(int count, IntFunction<?> values) {
        edit(changes -> changes.spawnAll(count, values));
    }

    @Override
    public final void destroy(Entity entity) {
        edit(changes -> changes.destroy(entity));
    }

    @Override
    public final void destroyAll(Iterable<Entity> entities) {
        edit(changes -> changes.destroyAll(entities));
    }

    @Override
    public final void add(Entity entity, Object component) {
        edit(changes -> changes.add(entity, component));
    }

    @Override
    public final void remove(Entity entity, Class<?> component) {
        edit(changes -> changes.remove(entity, component));
    }

    @Override
    public final void addAll(Iterable<Entity> entities, Object component) {
        edit(changes -> changes.addAll(entities, component));
    }

    @Override
    public final void removeAll(Iterable<Entity> entities, Class<?> component) {
        edit(changes -> changes.removeAll(entities, component));
    }

    @Override
    public final void setEnabled(Class<?> system, boolean enabled) {
        edit(changes -> changes.setEnabled(system, enabled));
    }

    @Override
    public final void forbidEdits() {
        phase.requireIdle();
        phase.forbidEdits();
        state.validity().renew();
    }

    @Override
    public final <T> List<Emitted<T>> events(Class<T> type) {
        return engine.events().of(type, tick());
    }

    @Override
    public final Runnable observe(WorldObserver observer) {
        phase.requireIdle();
        return engine.observers().add(observer);
    }

    @Override
    public final Snapshot snapshot() {
        return new WorldSnapshot(snapshots, state, snapshots.capture());
    }

    @Override
    public final void restore(Snapshot snapshot) {
        snapshots.restore(((WorldSnapshot) StateReader.of(snapshot)).captureFor(snapshots));
    }

    @Override
    public final SnapshotRing newRing(int capacity) {
        phase.requireIdle();
        return new CaptureRing(snapshots, state, capacity, capture -> new WorldSnapshot(snapshots, state, capture));
    }

    @Override
    public final byte[] toBytes() {
        phase.requireSound();
        return SaveWriter.write(state, state.stores());
    }

    @Override
    public final void load(byte[] bytes) {
        snapshots.load(bytes, Migrations.NONE);
    }

    @Override
    public final List<JobPath> jobPaths() {
        phase.requireReadable();
        return engine.jobPaths();
    }

    @Override
    public final boolean usesSimd() {
        return engine.usesSimd();
    }

    @Override
    public final void close() {
        if (phase.close()) {
            state.validity().end("its world is closed");
            engine.close();
            memory.close();
        }
    }

    private Entity ask(Function<Changes, Entity> request) {
        phase.beginEdit();
        try {
            return request.apply(engine.beginEdit());
        } finally {
            phase.end();
            engine.endEdit();
        }
    }
}
