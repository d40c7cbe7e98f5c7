package dev.shoal.bench.relay;

import dev.shoal.transport.Loops;
import dev.shoal.transport.QuicLink;
import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.EventLoop;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.channel.socket.nio.NioDatagramChannel;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicClientCodecBuilder;
import io.netty.handler.codec.quic.QuicSslContext;
import io.netty.handler.codec.quic.QuicSslContextBuilder;
import io.netty.handler.ssl.util.InsecureTrustManagerFactory;
import io.netty.util.ReferenceCountUtil;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;

/** Each client sends a datagram the size of an input's at every other frame. */
final class EchoLoad implements Load {
    private static final int DATAGRAM_BYTES = 16;

    private final EventLoop loop = Loops.start("echo-clients");
    private final ChannelGroup sockets = new DefaultChannelGroup(loop);
    private final List<QuicChannel> connections = new ArrayList<>();
    private final int[] frames;
    private final AtomicLong echoed = new AtomicLong();

    EchoLoad(int port, int clients) {
        frames = IntStream.range(0, clients).toArray();
        QuicSslContext tls = QuicSslContextBuilder.forClient()
                .trustManager(InsecureTrustManagerFactory.INSTANCE)
                .endpointIdentificationAlgorithm(null)
                .applicationProtocols("echo")
                .build();
        for (int client = 0; client < clients; client++) {
            Channel socket = new Bootstrap()
                    .group(loop)
                    .channel(NioDatagramChannel.class)
                    .handler(QuicLink.configure(new QuicClientCodecBuilder())
                            .sslContext(tls)
                            .build())
                    .bind(InetAddress.getLoopbackAddress(), 0)
                    .syncUninterruptibly()
                    .channel();
            sockets.add(socket);
            connections.add(QuicChannel.newBootstrap(socket)
                    .handler(new ChannelInboundHandlerAdapter() {
                        @Override
                        public void channelRead(ChannelHandlerContext context, Object datagram) {
                            ReferenceCountUtil.release(datagram);
                            echoed.incrementAndGet();
                        }
                    })
                    .remoteAddress(new InetSocketAddress(InetAddress.getLoopbackAddress(), port))
                    .connect()
                    .syncUninterruptibly()
                    .getNow());
        }
    }

    @Override
    public void frame(int client, long now) {
        if (frames[client]++ % (FRAMES_PER_SECOND / Sticks.RATE) == 0) {
            QuicChannel connection = connections.get(client);
            Loops.detach(connection.writeAndFlush(
                    connection.alloc().directBuffer(DATAGRAM_BYTES).writeZero(DATAGRAM_BYTES)));
        }
    }

    @Override
    public long inputs() {
        return echoed.get();
    }

    @Override
    public void close() {
        Loops.stop(loop, sockets);
    }
}
