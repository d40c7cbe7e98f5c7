package dev.shoal.engine;

import dev.shoal.catalog.Schema;
import dev.shoal.codec.CollectionHandle;
import dev.shoal.codec.DeclaredType;
import dev.shoal.codec.WordBuffer;
import dev.shoal.state.OriginKeys;
import dev.shoal.state.SignalQueues;
import dev.shoal.state.State;
import dev.shoal.storage.EntityIndex;
import dev.shoal.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** One system's {@code @OnAdd} and {@code @OnRemove} methods. */
final class ComponentHooks {
    private final State state;
    private final SystemQueues queues;
    private final WordBuffer item = new WordBuffer();
    /** By component, so in the order of their names. */
    private final SortedMap<Integer, List<Hook<?>>> byType = new TreeMap<>();

    private Entity current = Entity.NONE;
    private long cause = OriginKeys.NO_CAUSE;

    private record Hook<T>(DeclaredType<T> type, boolean added, BiConsumer<Entity, T> method, CollectionHandle queue) {
        void call(Entity entity, WordBuffer value) {
            method.accept(entity, type.inflate(value));
        }
    }

    ComponentHooks(State state, SystemQueues queues) {
        this.queues = queues;
        this.state = state;
    }

    <T> void add(DeclaredType<T> type, boolean added, BiConsumer<Entity, T> method) {
        Schema.Entry component = state.schema().entry(type.type);
        byType.computeIfAbsent(component.id, _ -> new ArrayList<>())
                .add(new Hook<>(type, added, method, queues.of(component)));
    }

    /** The entity of the running hook, or of the one that threw. */
    Entity current() {
        return current;
    }

    long cause() {
        return cause;
    }

    void fire() {
        if (!byType.isEmpty()) {
            byType.forEach((_, hooks) -> fire(hooks.getFirst().queue, hooks));
            reset();
        }
    }

    void reset() {
        current = Entity.NONE;
        cause = OriginKeys.NO_CAUSE;
    }

    private void fire(CollectionHandle queue, List<Hook<?>> hooks) {
        for (int index = 0; index < queue.size(); index++) {
            queue.read(index, item).position = SignalQueues.TICK + 1;
            current = new Entity(item.next());
            boolean added = item.next() != 0;
            long place = state.entities().find(state.stores(), current.bits());
            cause = place == EntityIndex.ABSENT
                    ? OriginKeys.GONE
                    : state.entities().originAt(state.stores(), place);
            for (int i = 0; i < hooks.size(); i++) {
                if (hooks.get(i).added == added) {
                    hooks.get(i).call(current, item);
                }
            }
        }
    }
}
