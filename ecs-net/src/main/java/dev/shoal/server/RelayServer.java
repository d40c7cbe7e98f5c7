package dev.shoal.server;

import dev.shoal.relay.Relay;
import dev.shoal.relay.RelayOptions;
import dev.shoal.transport.Loops;
import io.netty.channel.EventLoop;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A relay on a port, for QUIC and WebSocket. Its rooms and sockets share one thread, so run one server for each core.
 * Its threads do not keep the JVM alive. It logs to the {@link System.Logger} of this class's name.
 */
public final class RelayServer implements AutoCloseable {
    private final EventLoop loop;
    private final Hub hub;
    private final Listeners listeners;
    private final @Nullable ReplayFolder replays;
    private final ExecutorService worker =
            Executors.newSingleThreadExecutor(new DefaultThreadFactory("shoal-snapshots", true));
    private final String address;
    private final String localAddress;
    private boolean closed;

    private RelayServer(ServerOptions options) throws IOException {
        Credentials credentials = options.tls ? Credentials.of(options.pem) : null;
        replays = options.replays == null ? null : new ReplayFolder(options.replays);
        RelayOptions relay = options.relay.withListener(Log::event).withWorker(worker::execute);
        Relay rooms = new Relay(replays == null ? relay : relay.withReplays(replays));
        loop = Loops.start("shoal-relay");
        hub = new Hub(loop, rooms, options);
        listeners = new Listeners(loop, hub);
        try {
            int port = listeners.bind(options, credentials);
            address = JoinAddress.forPlayers(options, credentials, port);
            localAddress = JoinAddress.forThisMachine(options, credentials, port);
        } catch (IOException | RuntimeException failure) {
            close();
            throw failure;
        }
        loop.execute(hub::advance);
    }

    /** Returns once it listens. Throws if the port is taken, or a certificate or the folder for replays is unusable. */
    public static RelayServer start(ServerOptions options) throws IOException {
        return new RelayServer(options);
    }

    /** What players give to {@code RelayClient.to}. It has the fingerprint of a certificate that is self-signed. */
    public String address() {
        return address;
    }

    /** The address for a client on the same machine, as when a player hosts. It always has the fingerprint. */
    public String localAddress() {
        return localAddress;
    }

    public RelayStats stats() {
        return hub.stats;
    }

    /** Takes no new rooms, waits up to a limit for those that exist to empty, and closes. An interrupt ends the wait. */
    public void drain(Duration limit) {
        try {
            if (!loop.isShuttingDown()) {
                loop.execute(hub::drain);
                if (!hub.drained.await(TimeUnit.NANOSECONDS.convert(limit), TimeUnit.NANOSECONDS)) {
                    Log.info("The time to drain is up, so " + stats().rooms() + " rooms are cut short");
                }
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        } finally {
            close();
        }
    }

    /** Ends every match at once, tells the clients, and finishes the replays. Not for a listener to call. */
    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            loop.submit(hub::close).awaitUninterruptibly();
            Loops.stop(loop, hub.connections);
            listeners.close();
            worker.shutdownNow();
            if (replays != null) {
                replays.close();
            }
        }
    }
}
