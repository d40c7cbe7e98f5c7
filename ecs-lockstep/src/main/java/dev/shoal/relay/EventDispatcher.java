package dev.shoal.relay;

import dev.shoal.isolation.Failures;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/** Gives a relay's events to its listeners. If it has none, failures go to the log. */
final class EventDispatcher {
    private final List<Consumer<RelayEvent>> listeners;
    private final Deque<RelayEvent> events = new ArrayDeque<>();

    /** Held while a listener runs, so that no listener ever runs on two threads at once. */
    private final Object turn;

    EventDispatcher(List<Consumer<RelayEvent>> listeners, Object turn) {
        this.turn = turn;
        this.listeners = listeners.isEmpty() ? List.of(EventDispatcher::logFailure) : listeners;
    }

    void add(RelayEvent event) {
        events.add(event);
    }

    /** A listener that throws keeps nothing from the others. */
    void deliver(Failures failures) {
        while (!events.isEmpty()) {
            RelayEvent event = events.removeFirst();
            synchronized (turn) {
                listeners.forEach(listener -> failures.attempt(() -> listener.accept(event)));
            }
        }
    }

    private static void logFailure(RelayEvent event) {
        switch (event) {
            case RelayEvent.GameFailed(String room, RuntimeException failure) -> warn("game", room, failure);
            case RelayEvent.RecordingFailed(String room, IOException failure) -> warn("recording", room, failure);
            default -> {}
        }
    }

    private static void warn(String what, String room, Exception failure) {
        System.getLogger(Relay.class.getName()).log(Level.WARNING, "The " + what + " failed in room " + room, failure);
    }
}
