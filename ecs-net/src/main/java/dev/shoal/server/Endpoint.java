package dev.shoal.server;

import dev.shoal.transport.Loops;
import dev.shoal.transport.ServerSockets;
import io.netty.channel.EventLoop;
import io.netty.channel.group.DefaultChannelGroup;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A service on a port, with its threads. */
final class Endpoint implements AutoCloseable {
    final RelayStats stats;

    /** The one that drains the service. */
    final ServiceLoop first;

    private final ServerOptions options;
    private final List<Service> services;
    private final List<ServiceLoop> loops;
    private final @Nullable Certificates certificates;
    private final Listeners listeners;
    private volatile Addresses addresses = new Addresses("", "");

    private record Addresses(String forPlayers, String forThisMachine) {}

    /** Returns once it listens. {@code service} makes one for each of the loops. */
    Endpoint(String name, ServerOptions options, int threads, Function<List<EventLoop>, List<Service>> service)
            throws IOException {
        this.options = options;
        certificates = options.tls ? new Certificates(options.pem) : null;
        stats = new RelayStats(threads);
        List<EventLoop> started = Stream.generate(() -> ServerSockets.startLoop(name))
                .limit(threads)
                .toList();
        try {
            services = service.apply(started);
        } catch (RuntimeException refusal) {
            started.forEach(loop -> Loops.stop(loop, new DefaultChannelGroup(loop)));
            throw refusal;
        }
        ConnectionLimiter limiter =
                new ConnectionLimiter(options.relay.maxConnections(), options.tls ? options.connectionsPerAddress : 0);
        loops = IntStream.range(0, threads)
                .mapToObj(index ->
                        new ServiceLoop(started.get(index), index, services.get(index), options, limiter, stats))
                .toList();
        first = loops.getFirst();
        listeners = new Listeners(loops, certificates);
        try {
            int port = listeners.bind(options);
            findAddresses(port);
            if (certificates != null) {
                certificates.watch(() -> findAddresses(port));
            }
        } catch (IOException | RuntimeException failure) {
            close();
            throw failure;
        }
        loops.forEach(each -> each.loop.execute(each::advance));
    }

    String address() {
        return addresses.forPlayers;
    }

    String localAddress() {
        return addresses.forThisMachine;
    }

    @Override
    public void close() {
        Optional.ofNullable(certificates).ifPresent(Certificates::close);
        services.getFirst().closeOtherThreads();
        loops.forEach(each -> each.loop.submit(each::close).awaitUninterruptibly());
        // A room's goodbyes go through other loops, so none ends before all connections have.
        loops.forEach(each -> each.connections.newCloseFuture().awaitUninterruptibly(1000 / loops.size()));
        loops.forEach(each -> each.connections.close().awaitUninterruptibly(1, TimeUnit.SECONDS));
        loops.forEach(each -> each.loop.submit(() -> {}).awaitUninterruptibly());
        loops.forEach(each -> Loops.stop(each.loop, each.connections));
        listeners.close();
    }

    private void findAddresses(int port) throws IOException {
        Credentials credentials = certificates == null ? null : certificates.credentials();
        Addresses before = addresses;
        addresses = new Addresses(
                JoinAddress.forPlayers(options, credentials, port),
                JoinAddress.forThisMachine(options, credentials, port));
        if (!before.forPlayers.isEmpty() && !before.forPlayers.equals(address())) {
            Log.info("The address is now " + address());
        }
    }
}
