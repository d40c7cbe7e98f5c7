package dev.shoal.directory;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** This process's listeners, by channel. */
final class Channels {
    private final Map<String, List<Consumer<byte[]>>> listeners = new ConcurrentHashMap<>();
    private final BiConsumer<String, Boolean> upstream;

    /** Keeps the orders for one channel in sequence, and lets those for most others pass. */
    private final List<Object> locks = Stream.generate(Object::new).limit(64).toList();

    /** {@code upstream} hears when a channel gains its first listener, and when it loses its last. */
    Channels(BiConsumer<String, Boolean> upstream) {
        this.upstream = upstream;
    }

    Set<String> names() {
        return Set.copyOf(listeners.keySet());
    }

    boolean deliver(String channel, byte[] message) {
        List<Consumer<byte[]>> all = listeners.getOrDefault(channel, List.of());
        all.forEach(listener -> listener.accept(message));
        return !all.isEmpty();
    }

    Directory.Subscription subscribe(String channel, Consumer<byte[]> listener) {
        // A listener may subscribe twice, and each subscription ends by itself.
        Consumer<byte[]> unique = listener.andThen(_ -> {});
        synchronized (lockOf(channel)) {
            if (!listeners.containsKey(channel)) {
                upstream.accept(channel, true);
            }
            listeners
                    .computeIfAbsent(channel, _ -> new CopyOnWriteArrayList<>())
                    .add(unique);
        }
        return () -> unsubscribe(channel, unique);
    }

    private void unsubscribe(String channel, Consumer<byte[]> listener) {
        synchronized (lockOf(channel)) {
            List<Consumer<byte[]>> all = listeners.get(channel);
            try {
                if (all != null && all.remove(listener) && all.isEmpty()) {
                    listeners.remove(channel);
                    upstream.accept(channel, false);
                }
            } catch (DirectoryException _) {
                // What still comes for the channel finds no listener.
            }
        }
    }

    private Object lockOf(String channel) {
        return locks.get(Math.floorMod(channel.hashCode(), locks.size()));
    }
}
