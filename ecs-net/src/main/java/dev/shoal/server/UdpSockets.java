package dev.shoal.server;

import static dev.shoal.transport.Loops.always;
import static dev.shoal.transport.Loops.detach;

import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelOutboundHandlerAdapter;
import io.netty.channel.ChannelPromise;
import io.netty.channel.socket.DatagramPacket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.SequencedMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Makes a server that listens on the wildcard address reply from the address that a client dialled. A wildcard UDP socket replies from
 * whichever address the kernel picks, and a client's NAT or firewall drops that. Java cannot learn a datagram's destination, so each local
 * address gets a socket of its own. All of them feed the pipeline of the wildcard socket, in which this is the first handler.
 */
final class UdpSockets extends ChannelOutboundHandlerAdapter {
    private static final int MAX_ADDRESSES = 256;

    /** Past it, the client that has been silent longest is forgotten until its next packet. */
    private static final int MAX_CLIENTS = 1 << 16;

    private final Bootstrap template;
    private final Channel wildcard;
    private final InetSocketAddress wildcardAddress;
    private final Set<InetAddress> addresses = new HashSet<>();
    private final Clients clients;

    /** The socket by which each client was last heard. All event loops share it. */
    static final class Clients {
        private final SequencedMap<InetSocketAddress, Channel> sockets = new LinkedHashMap<>();

        synchronized @Nullable Channel socketOf(InetSocketAddress client) {
            return sockets.get(client);
        }

        synchronized void heard(InetSocketAddress client, Channel socket) {
            sockets.putLast(client, socket);
            if (sockets.size() > MAX_CLIENTS) {
                sockets.pollFirstEntry();
            }
        }
    }

    UdpSockets(Bootstrap template, Channel wildcard, Clients clients) {
        this.template = template.clone();
        this.wildcard = wildcard;
        this.clients = clients;
        wildcardAddress = (InetSocketAddress) wildcard.localAddress();
    }

    /** On the event loop. An address that cannot be bound is left to the wildcard socket. */
    void add(InetAddress local) {
        if (addresses.size() < MAX_ADDRESSES && addresses.add(local)) {
            ChannelFuture binding = template.clone().handler(new Forwarder()).bind(local, wildcardAddress.getPort());
            always(binding, () -> {
                if (!binding.isSuccess()) {
                    addresses.remove(local);
                    Log.noise(binding.cause());
                }
            });
        }
    }

    @Override
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
        Channel socket = message instanceof DatagramPacket packet ? clients.socketOf(packet.recipient()) : null;
        if (socket == null) {
            detach(context.write(message, promise));
        } else {
            // QUIC treats a datagram that could not be sent as a lost one.
            always(socket.writeAndFlush(message), promise::trySuccess);
        }
    }

    /** Passes one socket's packets on as the wildcard socket's, so that QUIC sees one path whichever socket they came by. */
    private final class Forwarder extends ChannelInboundHandlerAdapter {
        @Override
        public void channelRead(ChannelHandlerContext context, Object message) {
            DatagramPacket packet = (DatagramPacket) message;
            clients.heard(packet.sender(), context.channel());
            wildcard.pipeline().fireChannelRead(new DatagramPacket(packet.content(), wildcardAddress, packet.sender()));
        }

        @Override
        public void channelReadComplete(ChannelHandlerContext context) {
            wildcard.pipeline().fireChannelReadComplete();
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
            Log.noise(failure);
        }
    }
}
