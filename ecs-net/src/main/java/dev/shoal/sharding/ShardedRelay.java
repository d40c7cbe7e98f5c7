package dev.shoal.sharding;

import dev.shoal.link.Link;
import dev.shoal.relay.Port;
import dev.shoal.relay.Relay;
import dev.shoal.relay.RelayOptions;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One relay for each of a server's socket threads. A room is on the one that its name hashes to. If there are several threads and the relay runs
 * the game, each room gets a relay of its own instead, and those take turns on a pool, so that no tick holds up a socket or another room.
 */
public final class ShardedRelay {
    private final List<Shard> bySocket;
    private final Map<String, Shard> byRoom = new ConcurrentHashMap<>();
    private final Consumer<Throwable> failures;

    /** Null unless games run apart. */
    private final @Nullable ExecutorService games;

    private final int salt = new SecureRandom().nextInt();
    private volatile boolean closed;

    /** Each executor is one thread. {@code failures} hears what is thrown on the pool. */
    public ShardedRelay(RelayOptions options, List<? extends Executor> sockets, Consumer<Throwable> failures) {
        this.failures = failures;
        Relay first = new Relay(options);
        bySocket = IntStream.range(0, sockets.size())
                .mapToObj(index -> new Shard(index == 0 ? first : first.sibling(), sockets.get(index)))
                .toList();
        games = sockets.size() > 1 && options.runsGame()
                ? new ThreadPoolExecutor(
                        sockets.size(),
                        sockets.size(),
                        0,
                        TimeUnit.SECONDS,
                        new LinkedBlockingQueue<>(),
                        Thread.ofPlatform().daemon().name("shoal-games-", 1).factory(),
                        new ThreadPoolExecutor.DiscardPolicy())
                : null;
    }

    /** On that socket thread, as are the next two. */
    public Port accept(int socket, Link link, long now) {
        Shard home = bySocket.get(socket);
        return bySocket.size() == 1 ? home.relay.accept(link, now) : new RoutedConnection(this, home, link, now);
    }

    public void advance(int socket, long now) {
        if (socket == 0) {
            byRoom.forEach(this::advanceApart);
        }
        bySocket.get(socket).relay.advance(now);
    }

    public void close(int socket) {
        bySocket.get(socket).relay.close();
    }

    /** On no socket's thread, and before those close: it waits for the ticks that are being computed. */
    public void closeGames() {
        closed = true;
        if (games != null) {
            CompletableFuture.allOf(byRoom.values().stream()
                            .map(shard -> CompletableFuture.runAsync(shard.relay::close, shard.executor))
                            .toArray(CompletableFuture<?>[]::new))
                    .exceptionally(thrown -> {
                        failures.accept(thrown);
                        return null;
                    })
                    .join();
            games.shutdown();
        }
    }

    public int rooms() {
        return bySocket.getFirst().relay.roomsInAll();
    }

    public void drain() {
        bySocket.getFirst().relay.drain();
    }

    /** The shard stays until {@link #leave} is called as often. */
    Shard enter(String room) {
        if (games == null || closed) {
            return bySocket.get(Math.floorMod(((room.hashCode() ^ salt) * 0x9E37_79B9) >> Short.SIZE, bySocket.size()));
        }
        return byRoom.compute(room, (_, known) -> {
            Shard shard = known == null
                    ? new Shard(bySocket.getFirst().relay.sibling(), new SerialExecutor(games, failures))
                    : known;
            shard.users++;
            return shard;
        });
    }

    void leave(String room) {
        byRoom.computeIfPresent(room, (_, shard) -> {
            shard.users--;
            return shard;
        });
    }

    private void advanceApart(String room, Shard shard) {
        if (!closed && shard.advancing.compareAndSet(false, true)) {
            shard.executor.execute(() -> {
                try {
                    shard.relay.advance(System.nanoTime());
                } finally {
                    shard.advancing.set(false);
                }
                if (shard.relay.rooms() == 0
                        && !shard.equals(byRoom.computeIfPresent(
                                room, (_, known) -> known.equals(shard) && known.users == 0 ? null : known))) {
                    shard.relay.close();
                }
            });
        }
    }
}
