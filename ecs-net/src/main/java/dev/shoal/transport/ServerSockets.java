package dev.shoal.transport;

import io.netty.bootstrap.Bootstrap;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.FixedRecvByteBufAllocator;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.epoll.Epoll;
import io.netty.channel.epoll.EpollChannelOption;
import io.netty.channel.epoll.EpollDatagramChannel;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.epoll.EpollServerSocketChannel;
import io.netty.channel.socket.nio.NioChannelOption;
import io.netty.channel.socket.nio.NioDatagramChannel;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.channel.unix.UnixChannelOption;
import io.netty.util.concurrent.DefaultThreadFactory;
import io.netty.util.internal.PlatformDependent;
import java.net.StandardSocketOptions;

/** A server's event loops and channels: Linux's epoll, which reads and writes datagrams in batches, or else the JDK's portable ones. */
public final class ServerSockets {
    private static final int DATAGRAM_BYTES = 2048;
    private static final int DATAGRAMS_PER_READ = 16;
    private static final int UDP_BUFFER_BYTES = 4 << 20;
    private static final boolean NATIVE = Epoll.isAvailable();

    private ServerSockets() {}

    /** One thread, which does not keep the JVM alive. */
    public static EventLoop startLoop(String name) {
        return NATIVE
                ? new MultiThreadIoEventLoopGroup(1, new DefaultThreadFactory(name, true), EpollIoHandler.newFactory())
                        .next()
                : Loops.start(name);
    }

    public static ServerBootstrap tcp() {
        return NATIVE
                ? new ServerBootstrap().channel(EpollServerSocketChannel.class)
                : new ServerBootstrap().channel(NioServerSocketChannel.class);
    }

    public static Bootstrap udp(EventLoop loop) {
        Bootstrap udp = new Bootstrap()
                .group(loop)
                .option(ChannelOption.SO_RCVBUF, UDP_BUFFER_BYTES)
                .option(ChannelOption.SO_SNDBUF, UDP_BUFFER_BYTES);
        return NATIVE
                ? udp.channel(EpollDatagramChannel.class)
                        .option(EpollChannelOption.MAX_DATAGRAM_PAYLOAD_SIZE, DATAGRAM_BYTES)
                        .option(
                                ChannelOption.RECVBUF_ALLOCATOR,
                                new FixedRecvByteBufAllocator(DATAGRAMS_PER_READ * DATAGRAM_BYTES))
                : udp.channel(NioDatagramChannel.class);
    }

    /** Unlike SO_REUSEADDR, it shares a port only within one user. Windows neither has it nor needs it. */
    public static ChannelOption<Boolean> sharePort() {
        return NATIVE ? UnixChannelOption.SO_REUSEPORT : NioChannelOption.of(StandardSocketOptions.SO_REUSEPORT);
    }

    /** Whether the kernel spreads clients over the sockets that share a port. */
    public static boolean balancesConnections() {
        return PlatformDependent.normalizedOs().equals("linux");
    }
}
