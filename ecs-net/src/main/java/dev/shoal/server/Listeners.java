package dev.shoal.server;

import static dev.shoal.transport.Loops.detach;
import static dev.shoal.transport.Loops.initializer;

import dev.shoal.client.Transport;
import dev.shoal.transport.ChannelLink;
import dev.shoal.transport.ServerSockets;
import dev.shoal.transport.WebSocketLink;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.AdaptiveRecvByteBufAllocator;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelOption;
import io.netty.handler.codec.quic.Quic;
import io.netty.handler.ssl.SslHandler;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The server's TCP sockets, one for each event loop where the port can be shared, and its {@link QuicListener}. A loop closes its sockets when it ends. */
final class Listeners {
    private static final int ATTEMPTS_AT_A_FREE_PORT = 20;

    /** What is read from one TCP connection before the others and the rooms have their turn. */
    private static final int BYTES_PER_TURN = 4096;

    /** Else the kernel would hide megabytes of backlog from the limit on it. */
    private static final int TCP_SEND_BUFFER_BYTES = 256 << 10;

    private final List<ServiceLoop> loops;
    private final @Nullable Certificates certificates;
    private final @Nullable QuicListener quic;

    /** The JDK's TLS handshake takes milliseconds, which the rooms should not wait for. */
    private final ExecutorService handshakes;

    Listeners(List<ServiceLoop> loops, @Nullable Certificates certificates) {
        this.loops = loops;
        this.certificates = certificates;
        quic = certificates != null && Quic.isAvailable() ? new QuicListener(loops, certificates) : null;
        handshakes = Executors.newFixedThreadPool(loops.size(), new DefaultThreadFactory("shoal-tls", true));
    }

    /** Returns the port. */
    int bind(ServerOptions options) throws IOException {
        if (certificates != null && quic == null) {
            Log.failure(
                    "QUIC's native library cannot be loaded, so the relay has only WebSocket",
                    Quic.unavailabilityCause());
        }
        for (int attempt = 1; ; attempt++) {
            Channel tcp = bound(webSocket(loops.getFirst()).bind(options.bind, options.port), "TCP", options);
            int port = ((InetSocketAddress) tcp.localAddress()).getPort();
            try {
                if (quic != null) {
                    quic.bind(options, port);
                }
            } catch (IOException taken) {
                detach(tcp.close());
                if (options.port != 0 || attempt == ATTEMPTS_AT_A_FREE_PORT) {
                    throw taken;
                }
                continue;
            }
            if (loops.size() > 1
                    && ServerSockets.balancesConnections()
                    && tcp.config().setOption(ServerSockets.sharePort(), true)) {
                for (ServiceLoop each : loops.subList(1, loops.size())) {
                    bound(
                            webSocket(each)
                                    .option(ServerSockets.sharePort(), true)
                                    .bind(options.bind, port),
                            "TCP",
                            options);
                }
            }
            return port;
        }
    }

    void close() {
        handshakes.shutdownNow();
    }

    /** As {@link ServiceLoop#admit}, at the connection's own loop. */
    static @Nullable Consumer<ChannelLink> admit(
            List<ServiceLoop> loops, Channel connection, SocketAddress from, Transport transport) {
        return loops.stream()
                .filter(each -> each.loop.inEventLoop())
                .findAny()
                .orElseThrow()
                .admit(connection, host(from), transport);
    }

    static Channel bound(ChannelFuture binding, String protocol, ServerOptions options) throws IOException {
        if (!binding.awaitUninterruptibly().isSuccess()) {
            throw new IOException(
                    "Cannot listen on " + protocol + " port " + options.port + " of " + options.bind.getHostAddress()
                            + ": " + binding.cause().getMessage(),
                    binding.cause());
        }
        return binding.channel();
    }

    private ServerBootstrap webSocket(ServiceLoop serving) {
        return ServerSockets.tcp()
                .group(serving.loop)
                .childOption(ChannelOption.SO_SNDBUF, TCP_SEND_BUFFER_BYTES)
                .childOption(
                        ChannelOption.RECVBUF_ALLOCATOR,
                        new AdaptiveRecvByteBufAllocator(64, 512, BYTES_PER_TURN).maxMessagesPerRead(1))
                .childHandler(initializer(connection -> {
                    Consumer<ChannelLink> opened =
                            serving.admit(connection, host(connection.remoteAddress()), Transport.WEB_SOCKET);
                    if (opened != null) {
                        Optional.ofNullable(quic)
                                .ifPresent(udp -> udp.noteLocalAddress(host(connection.localAddress())));
                        if (certificates != null) {
                            SslHandler handler = certificates.tcp().newHandler(connection.alloc(), handshakes);
                            handler.setHandshakeTimeoutMillis(0);
                            connection.pipeline().addLast(handler);
                        }
                        WebSocketLink.accept(connection, opened, Log::noise);
                    }
                }));
    }

    private static InetAddress host(SocketAddress address) {
        return ((InetSocketAddress) address).getAddress();
    }
}
