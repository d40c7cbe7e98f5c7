package dev.shoal.runtime;

import dev.shoal.layout.Kind;
import dev.shoal.world.Changes;
import dev.shoal.world.Entity;
import dev.shoal.world.Events;
import org.jspecify.annotations.Nullable;

/** Checks what a system or an edit asks for, while the caller is still on the stack, and passes it on as words. */
final class Requests implements Changes {
    private final Binder binder;
    private final State state;
    private final Sink sink;
    private final Words words = new Words();
    /** Requests come in runs of one type. */
    private Schema.@Nullable Entry latest;

    Requests(Binder binder, Sink sink) {
        this.binder = binder;
        this.state = binder.engine.state;
        this.sink = sink;
    }

    @Override
    public Entity spawn(Object value) {
        return spawnCausedBy(binder.cause(), value);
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
    public void destroy(Entity entity) {
        sink.destroy(entity.bits(), locate(entity));
    }

    @Override
    public void add(Entity entity, Object component) {
        Schema.Entry type = component(component.getClass());
        sink.add(entity.bits(), locate(entity), type, flatten(type, component));
    }

    @Override
    public void remove(Entity entity, Class<?> component) {
        sink.remove(entity.bits(), locate(entity), component(component));
    }

    @Override
    public void setEnabled(Class<?> system, boolean enabled) {
        binder.requireRunning();
        sink.setEnabled(state.schema.systemId(system), enabled);
    }

    <T> Events<T> events(DataType<T> data) {
        Schema.Entry type = state.schema.entry(data.type);
        return new Events<>() {
            @Override
            public void emit(T event) {
                send(binder.cause(), event);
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
                binder.requireRunning();
                sink.emit(cause, type, flatten(type, event));
            }
        };
    }

    private Entity spawnCausedBy(long cause, Object value) {
        binder.requireRunning();
        Schema.Entry type = entry(value.getClass());
        return new Entity(sink.spawn(cause, type, flatten(type, value)));
    }

    private long causeOf(Entity entity) {
        return state.originAt(state.stores, locate(entity));
    }

    private long causeOf(int seat) {
        return Origins.ofSeat(state.seats.check(seat));
    }

    private long locate(Entity entity) {
        binder.requireRunning();
        return state.locate(state.stores, entity.bits());
    }

    private Words flatten(Schema.Entry type, Object value) {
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
            entry = state.schema.tableEntry(type);
            latest = entry;
        }
        return entry;
    }
}
