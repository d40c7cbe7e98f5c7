package dev.shoal.timeline;

import static java.util.Objects.requireNonNull;

import dev.shoal.isolation.Failures;
import dev.shoal.view.EventStage;
import dev.shoal.world.Emitted;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** Remembers which events the view has heard of, so that each comes once however often its tick is computed. */
public final class EventDeduplicator {
    private final Map<Class<?>, List<BiConsumer<EventStage, Emitted<?>>>> listeners = new LinkedHashMap<>();
    /** By tick and origin key, the events that were predicted and are not settled. */
    private final NavigableMap<Long, Map<Long, Emitted<?>>> open = new TreeMap<>();

    private final Deque<Runnable> due = new ArrayDeque<>();
    /** Events up to this tick have been delivered, and are not delivered again if a restore recomputes their ticks. */
    private long settled;

    public <T> void listen(Class<T> type, BiConsumer<EventStage, Emitted<T>> listener) {
        listeners
                .computeIfAbsent(type, _ -> new ArrayList<>())
                .add((stage, emitted) -> listener.accept(
                        stage, new Emitted<>(emitted.tick(), emitted.origin(), type.cast(emitted.event()))));
    }

    /** It follows later calls of {@link #listen}. */
    public Collection<Class<?>> types() {
        return listeners.keySet();
    }

    public void predicted(long tick, List<Emitted<?>> events, boolean muted) {
        for (Emitted<?> event : muted || tick <= settled ? List.<Emitted<?>>of() : events) {
            if (open.computeIfAbsent(tick, _ -> new LinkedHashMap<>()).putIfAbsent(event.origin(), event) == null) {
                tell(EventStage.PREDICTED, event);
            }
        }
    }

    /** Even in a muted tick, what the view has heard of is settled. */
    public void confirmed(long tick, List<Emitted<?>> events, boolean muted) {
        predicted(tick, events, muted);
        Map<Long, Emitted<?>> heard = open.get(tick);
        for (Emitted<?> event : events) {
            if (heard != null && heard.remove(event.origin()) != null) {
                tell(EventStage.CONFIRMED, event);
            }
        }
        skipTo(tick);
    }

    /** Cancels what is still open up to a tick. */
    public void skipTo(long tick) {
        while (!open.isEmpty() && open.firstKey() <= tick) {
            requireNonNull(open.pollFirstEntry())
                    .getValue()
                    .values()
                    .forEach(event -> tell(EventStage.CANCELLED, event));
        }
        settled = Math.max(settled, tick);
    }

    /** Cancels all that is open, and settles no tick. */
    public void cancelAll() {
        long before = settled;
        skipTo(Long.MAX_VALUE);
        settled = before;
    }

    /** Lets the events of past ticks be delivered again, after a replay has gone back. */
    public void rewind() {
        settled = 0;
    }

    public void later(Runnable call) {
        due.add(call);
    }

    /** A listener that throws keeps nothing from the others. */
    public void deliver(Failures failures) {
        while (!due.isEmpty()) {
            failures.attempt(due.removeFirst());
        }
    }

    private void tell(EventStage stage, Emitted<?> event) {
        requireNonNull(listeners.get(event.event().getClass()))
                .forEach(listener -> later(() -> listener.accept(stage, event)));
    }
}
