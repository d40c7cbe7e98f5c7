package dev.shoal.server;

import dev.shoal.fleet.AttendanceTracker;
import dev.shoal.relay.RelayOptions;
import dev.shoal.sharding.ShardedRelay;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A relay on a port, for QUIC and WebSocket. See {@link ServerOptions#withThreads}. Its
 * threads do not keep the JVM alive. It logs to the {@link System.Logger} of this class's name.
 */
public final class RelayServer implements AutoCloseable {
    private final Endpoint endpoint;
    private final @Nullable ReplayFolder replays;
    private final @Nullable FleetLifecycle lifecycle;
    private final ExecutorService worker;
    private boolean closed;

    private RelayServer(ServerOptions options) throws IOException {
        if (options.fleet != null) {
            options.requirePrivacy();
        }
        worker = Executors.newFixedThreadPool(options.threads, new DefaultThreadFactory("shoal-snapshots", true));
        lifecycle = options.fleet == null ? null : new FleetLifecycle(options.fleet);
        replays = options.replays == null ? null : new ReplayFolder(options.replays);
        RelayOptions relay = options.relay.withListener(Log::event).withWorker(worker::execute);
        relay = lifecycle == null
                ? relay
                : relay.withMembership(lifecycle.registration).withListener(lifecycle::hear);
        RelayOptions all = replays == null ? relay : relay.withReplays(replays);
        AttendanceTracker attendance = lifecycle == null ? null : lifecycle.attendance;
        try {
            endpoint = new Endpoint("shoal-relay", options, options.threads, loops -> {
                ShardedRelay rooms = new ShardedRelay(
                        all, loops, failure -> Log.failure("A listener or a room of the relay threw", failure));
                return IntStream.range(0, loops.size())
                        .mapToObj(socket -> Service.of(rooms, socket, attendance))
                        .toList();
            });
        } catch (IOException | RuntimeException failure) {
            release();
            throw failure;
        }
        if (lifecycle != null) {
            lifecycle.start(endpoint::address, stats(), relay.maxRooms());
        }
    }

    /** Returns once it listens. Throws if the port is taken, or a certificate or the folder for replays is unusable. */
    public static RelayServer start(ServerOptions options) throws IOException {
        return new RelayServer(options);
    }

    /** What players give to {@code RelayClient.to}. It has the fingerprint of a certificate that is self-signed. */
    public String address() {
        return endpoint.address();
    }

    /** The address for a client on the same machine, as when a player hosts. It always has the fingerprint. */
    public String localAddress() {
        return endpoint.localAddress();
    }

    /** Counts that follow the server as it runs. */
    public RelayStats stats() {
        return endpoint.stats;
    }

    /**
     * Takes no new rooms, waits up to a limit for those that exist to empty, and closes. An interrupt ends the wait. In a
     * fleet, the rooms that are left go on at other relays.
     */
    public void drain(Duration limit) {
        try {
            if (!endpoint.first.loop.isShuttingDown()) {
                endpoint.first.loop.submit(endpoint.first::drain).await();
                Optional.ofNullable(lifecycle).ifPresent(FleetLifecycle::beat);
                if (!endpoint.first.drained.await(TimeUnit.NANOSECONDS.convert(limit), TimeUnit.NANOSECONDS)) {
                    Log.info("The time to drain is up, so " + stats().rooms() + " rooms are "
                            + (lifecycle == null ? "cut short" : "moved"));
                }
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        } finally {
            close();
        }
    }

    /** Ends every match here at once, tells the clients, and finishes the replays. Not for a listener to call. */
    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            Optional.ofNullable(lifecycle).ifPresent(FleetLifecycle::stop);
            endpoint.close();
            Optional.ofNullable(lifecycle).ifPresent(member -> member.registration.resign());
            release();
        }
    }

    private void release() {
        worker.shutdownNow();
        if (replays != null) {
            replays.close();
        }
    }
}
