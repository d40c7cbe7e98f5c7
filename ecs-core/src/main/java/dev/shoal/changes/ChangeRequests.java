package dev.shoal.changes;

import dev.shoal.catalog.Schema;
import dev.shoal.codec.DeclaredType;
import dev.shoal.codec.WordBuffer;
import dev.shoal.data.Prefab;
import dev.shoal.layout.Kind;
import dev.shoal.query.MatchingTables;
import dev.shoal.query.TableQuery;
import dev.shoal.raw.Hash;
import dev.shoal.state.OriginKeys;
import dev.shoal.state.State;
import dev.shoal.world.Changes;
import dev.shoal.world.Entity;
import dev.shoal.world.Events;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Checks what a system or an edit asks for, while the caller is still on the stack, and passes it on as words. */
public final class ChangeRequests implements Changes {
    private final Requester requester;
    private final State state;
    private final ChangeSink sink;
    private final WordBuffer words = new WordBuffer();
    /** The type of the last request, cached because requests come in runs of one type. */
    private Schema.@Nullable Entry latest;

    private @Nullable SpawnBatch spareBatch;

    public ChangeRequests(State state, Requester requester, ChangeSink sink) {
        this.requester = requester;
        this.state = state;
        this.sink = sink;
    }

    @Override
    public Entity spawn(Object value) {
        return spawnCausedBy(requester.cause(), value);
    }

    @Override
    public Entity spawnFor(Entity cause, Object value) {
        return spawnCausedBy(causeOf(cause), value);
    }

    @Override
    public Entity spawnFor(int seat, Object value) {
        return spawnCausedBy(causeOf(seat), value);
    }

    @Override
    public void spawnAll(int count, IntFunction<?> values) {
        requester.requireRunning();
        if (count < 0) {
            throw new IllegalArgumentException("Cannot spawn " + count + " entities");
        }
        // The spare batch is taken out while it is in use, since the callback may spawn too.
        SpawnBatch batch = spareBatch == null ? new SpawnBatch(sink) : spareBatch;
        spareBatch = null;
        long cause = requester.cause();
        try {
            for (int i = 0; i < count; i++) {
                Object value = values.apply(i);
                if (value instanceof Prefab prefab) {
                    batch.flush(cause);
                    spawnPrefab(cause, prefab);
                } else {
                    batch.add(cause, entry(value.getClass()), value);
                }
            }
        } finally {
            spareBatch = batch;
            batch.flush(cause);
        }
    }

    @Override
    public void destroy(Entity entity) {
        sink.destroy(locate(entity), 1);
    }

    @Override
    public void destroyAll(Iterable<Entity> entities) {
        forRows(entities, sink::destroy);
    }

    @Override
    public void addAll(Iterable<Entity> entities, Object component) {
        Schema.Entry type = component(component.getClass());
        forRows(entities, (place, rows) -> sink.add(place, rows, type, flatten(type, component)));
    }

    @Override
    public void removeAll(Iterable<Entity> entities, Class<?> component) {
        Schema.Entry type = component(component);
        forRows(entities, (place, rows) -> sink.remove(place, rows, type));
    }

    @Override
    public void add(Entity entity, Object component) {
        Schema.Entry type = component(component.getClass());
        sink.add(locate(entity), 1, type, flatten(type, component));
    }

    @Override
    public void remove(Entity entity, Class<?> component) {
        sink.remove(locate(entity), 1, component(component));
    }

    @Override
    public void setEnabled(Class<?> system, boolean enabled) {
        requester.requireRunning();
        sink.setEnabled(state.schema().systemId(system), enabled);
    }

    public <T> Events<T> events(DeclaredType<T> data) {
        Schema.Entry type = state.schema().entry(data.type);
        return new Events<>() {
            @Override
            public void emit(T event) {
                send(requester.cause(), event);
            }

            @Override
            public void emitFor(Entity cause, T event) {
                send(causeOf(cause), event);
            }

            @Override
            public void emitFor(int seat, T event) {
                send(causeOf(seat), event);
            }

            private void send(long cause, T event) {
                requester.requireRunning();
                sink.emit(cause, type, flatten(type, event));
            }
        };
    }

    /** A query's entities are runs of rows, which need no look-ups. */
    private void forRows(Iterable<Entity> entities, MatchingTables.RunAction change) {
        requester.requireRunning();
        MatchingTables selection = TableQuery.tablesOf(entities, state.stores());
        if (selection == null) {
            entities.forEach(entity -> change.apply(locate(entity), 1));
            return;
        }
        selection.forEachRun(change);
    }

    private Entity spawnCausedBy(long cause, Object value) {
        requester.requireRunning();
        if (value instanceof Prefab prefab) {
            return spawnPrefab(cause, prefab);
        }
        Schema.Entry type = entry(value.getClass());
        SpareRow spare = sink.spareRow(type);
        return new Entity(
                spare != null && spare.write(value)
                        ? spare.spawn(cause)
                        : sink.spawn(cause, type, flatten(type, value)));
    }

    private Entity spawnPrefab(long cause, Prefab prefab) {
        flatten(prefab, false, words.cleared());
        return new Entity(sink.spawnPrefab(cause, words));
    }

    /** A child that lacks the component for its parent gets one of zeros. */
    private void flatten(Prefab prefab, boolean isChild, WordBuffer out) {
        Schema.Entry holder = state.schema().parentHolder;
        if (isChild && holder == null) {
            throw new IllegalArgumentException("The prefab " + prefab.name()
                    + " is a child, and this game has no parents. Mark a component's Entity field with @Parent.");
        }
        Schema.Entry extra = isChild && holder != null && !prefab.has(holder.data.type) ? holder : null;
        List<Object> own = prefab.has(Prefab.Children.class)
                ? prefab.components().stream()
                        .filter(each -> !(each instanceof Prefab.Children))
                        .toList()
                : prefab.components();
        Class<?> type = prefab.entityType();
        out.put(Hash.of(prefab.name()));
        out.put(type == null ? -1 : state.schema().entry(type, Kind.ENTITY_TYPE).id);
        out.put(own.size() + (extra == null ? 0L : 1L));
        own.forEach(value -> out.put(component(value.getClass()).id));
        if (extra != null) {
            out.put(extra.id);
        }
        own.forEach(value -> component(value.getClass()).data.flattenAny(value, out));
        out.pad(extra == null ? 0 : extra.data.leaves);
        out.put(prefab.children().size());
        prefab.children().forEach(child -> flatten(child, true, out));
    }

    private long causeOf(Entity entity) {
        return state.entities().originAt(state.stores(), locate(entity));
    }

    private long causeOf(int seat) {
        return OriginKeys.ofSeat(state.seats().check(seat));
    }

    private long locate(Entity entity) {
        requester.requireRunning();
        return state.entities().locate(state.stores(), entity.bits());
    }

    private WordBuffer flatten(Schema.Entry type, Object value) {
        type.data.flattenAny(value, words.cleared());
        return words;
    }

    private Schema.Entry component(Class<?> type) {
        Schema.Entry entry = entry(type);
        if (entry.kind != Kind.COMPONENT) {
            throw Schema.wrongKind(entry, "a component");
        }
        return entry;
    }

    private Schema.Entry entry(Class<?> type) {
        Schema.Entry entry = latest;
        if (entry == null || entry.data.type != type) {
            entry = state.schema().tableEntry(type);
            latest = entry;
        }
        return entry;
    }
}
