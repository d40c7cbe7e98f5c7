package dev.shoal.server;

import static dev.shoal.transport.Loops.after;
import static dev.shoal.transport.Loops.closeAfter;
import static dev.shoal.transport.Loops.detach;
import static dev.shoal.transport.Loops.whenClosed;
import static java.util.Objects.requireNonNull;

import dev.shoal.bounds.Nanos;
import dev.shoal.client.Transport;
import dev.shoal.link.Cause;
import dev.shoal.relay.Port;
import dev.shoal.transport.ChannelLink;
import io.netty.channel.Channel;
import io.netty.channel.EventLoop;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import java.net.InetAddress;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gives a service its connections and the time, on the event loop. */
final class ServiceLoop {
    private static final long BUSY_NANOS = 2 * Nanos.MILLISECOND;
    private static final long IDLE_NANOS = 20 * Nanos.MILLISECOND;

    final EventLoop loop;
    final ChannelGroup connections;
    final CountDownLatch drained = new CountDownLatch(1);

    private final int index;
    private final RelayStats stats;
    private final Service service;
    private final ConnectionLimiter limiter;
    private final ServerOptions options;
    private boolean closed;

    ServiceLoop(
            EventLoop loop,
            int index,
            Service service,
            ServerOptions options,
            ConnectionLimiter limiter,
            RelayStats stats) {
        this.index = index;
        this.stats = stats;
        this.loop = loop;
        this.service = service;
        this.options = options;
        this.limiter = limiter;
        connections = new DefaultChannelGroup(loop);
    }

    /** Returns what takes the connection's link after its handshake, or null if it has closed the connection. */
    @Nullable
    Consumer<ChannelLink> admit(Channel connection, InetAddress from, Transport transport) {
        ConnectionLimiter.Pass pass = closed ? null : limiter.enter(from, System.nanoTime());
        if (pass == null) {
            stats.turnedAway.incrementAndGet();
            detach(connection.close());
            return null;
        }
        AtomicInteger count = requireNonNull(stats.connections.get(transport));
        count.incrementAndGet();
        connections.add(connection);
        whenClosed(connection, () -> {
            count.decrementAndGet();
            limiter.leave(pass);
        });
        Runnable shookHands = closeAfter(connection, options.handshakeLimit);
        return link -> {
            shookHands.run();
            Port port = new MeteredLink(link, stats).enter(service);
            if (pass.surplus()) {
                port.drop(
                        Cause.RELAY_FULL,
                        "The " + service.name() + " has its limit of " + options.connectionsPerAddress
                                + " connections from your address",
                        System.nanoTime());
            }
        };
    }

    /** Goes on until it is closed, whatever a listener or a referee throws. */
    void advance() {
        if (closed) {
            return;
        }
        after(loop, service.rooms() > 0 ? BUSY_NANOS : IDLE_NANOS, this::advance);
        long now = System.nanoTime();
        try {
            service.advance(now);
        } catch (Throwable failure) {
            Log.failure("A listener or a room of the relay threw", failure);
        }
        stats.rooms = service.rooms();
        stats.advancedAt.set(index, now);
        if (stats.draining && service.rooms() == 0) {
            drained.countDown();
        }
    }

    void drain() {
        stats.draining = true;
        service.drain();
        Log.info("Draining " + service.rooms() + " rooms");
    }

    void close() {
        closed = true;
        stats.draining = true;
        stats.rooms = 0;
        drained.countDown();
        service.close();
    }
}
