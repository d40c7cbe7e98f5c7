package dev.shoal.server;

import static dev.shoal.transport.Loops.initializer;
import static java.util.Objects.requireNonNull;

import dev.shoal.client.Transport;
import dev.shoal.transport.ChannelLink;
import dev.shoal.transport.QuicLink;
import dev.shoal.transport.ServerSockets;
import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicCodecDispatcher;
import io.netty.handler.codec.quic.QuicConnectionIdGenerator;
import io.netty.handler.codec.quic.QuicServerCodecBuilder;
import io.netty.handler.codec.quic.QuicStreamChannel;
import io.netty.handler.flush.FlushConsolidationHandler;
import io.netty.util.AttributeKey;
import java.io.IOException;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The server's UDP sockets, one for each event loop where the kernel spreads clients over them. */
final class QuicListener {
    /** The least that leaves room for a socket's number. */
    private static final int DISPATCHED_ID_BYTES = 10;

    private static final int PACKETS_PER_FLUSH = 64;
    private static final AttributeKey<Consumer<QuicStreamChannel>> ON_STREAM =
            AttributeKey.valueOf(QuicListener.class, "onStream");

    private final List<ServiceLoop> loops;
    private final Certificates certificates;
    private final RetryTokens tokens = new RetryTokens(System::nanoTime);
    private final List<Consumer<InetAddress>> onLocalAddress = new CopyOnWriteArrayList<>();

    QuicListener(List<ServiceLoop> loops, Certificates certificates) {
        this.loops = ServerSockets.balancesConnections() ? loops : loops.subList(0, 1);
        this.certificates = certificates;
    }

    /** The first socket is bound alone, so that a port that another program has is refused. Only then is the port shared. */
    void bind(ServerOptions options, int port) throws IOException {
        ChannelHandler codecs = loops.size() == 1 ? codec(UnaryOperator.identity()) : dispatcher();
        List<InetAddress> locals = options.bind.isAnyLocalAddress()
                ? NetworkInterface.networkInterfaces()
                        .flatMap(NetworkInterface::inetAddresses)
                        .toList()
                : List.of();
        UdpSockets.Clients clients = new UdpSockets.Clients();
        boolean shared = false;
        for (ServiceLoop each : loops) {
            Bootstrap udp = ServerSockets.udp(each.loop);
            Channel socket = Listeners.bound(
                    (shared ? udp.clone().option(ServerSockets.sharePort(), true) : udp.clone())
                            .handler(initializer(channel -> channel.pipeline()
                                    .addLast(new FlushConsolidationHandler(PACKETS_PER_FLUSH, true), codecs)))
                            .bind(options.bind, port),
                    "UDP",
                    options);
            shared = (loops.size() > 1 || options.bind.isAnyLocalAddress())
                    && socket.config().setOption(ServerSockets.sharePort(), true);
            if (options.bind.isAnyLocalAddress()) {
                UdpSockets sockets =
                        new UdpSockets(shared ? udp.option(ServerSockets.sharePort(), true) : udp, socket, clients);
                each.loop
                        .submit(() -> {
                            socket.pipeline().addFirst(sockets);
                            locals.forEach(sockets::add);
                        })
                        .syncUninterruptibly();
                onLocalAddress.add(local -> each.loop.execute(() -> sockets.add(local)));
            }
        }
    }

    /** A TCP connection has come to this address, which may be one that no interface listed at the start. */
    void noteLocalAddress(InetAddress local) {
        onLocalAddress.forEach(listener -> listener.accept(local));
    }

    /** A client whose address changes may reach another socket. Its connection's id then says which has the connection. */
    private ChannelHandler dispatcher() {
        return new QuicCodecDispatcher(DISPATCHED_ID_BYTES) {
            @Override
            protected void initChannel(Channel socket, int idBytes, QuicConnectionIdGenerator ids) {
                socket.pipeline()
                        .addLast(codec(builder ->
                                builder.localConnectionIdLength(idBytes).connectionIdAddressGenerator(ids)));
            }
        };
    }

    private ChannelHandler codec(UnaryOperator<QuicServerCodecBuilder> ids) {
        return ids.apply(QuicLink.configure(new QuicServerCodecBuilder()))
                .sslEngineProvider(connection -> certificates.quic().newEngine(connection.alloc()))
                .tokenHandler(tokens)
                .initialMaxStreamsBidirectional(1)
                .handler(initializer(connection -> admit((QuicChannel) connection)))
                .streamHandler(initializer(
                        stream -> stream.parent().attr(ON_STREAM).get().accept((QuicStreamChannel) stream)))
                .build();
    }

    private void admit(QuicChannel connection) {
        Consumer<ChannelLink> opened =
                Listeners.admit(loops, connection, requireNonNull(connection.remoteSocketAddress()), Transport.QUIC);
        if (opened != null) {
            QuicLink link = QuicLink.attach(connection, Log::noise);
            connection.attr(ON_STREAM).set(stream -> {
                if (link.use(stream)) {
                    opened.accept(link);
                }
            });
        }
    }
}
