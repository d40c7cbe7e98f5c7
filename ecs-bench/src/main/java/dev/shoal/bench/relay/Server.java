package dev.shoal.bench.relay;

import dev.shoal.directory.Directory;
import dev.shoal.relay.RelayOptions;
import dev.shoal.relay.ThinOptions;
import dev.shoal.server.FleetOptions;
import dev.shoal.server.LobbyOptions;
import dev.shoal.server.LobbyServer;
import dev.shoal.server.RelayServer;
import dev.shoal.server.ServerOptions;
import dev.shoal.server.TicketKeys;
import dev.shoal.transport.Loops;
import dev.shoal.transport.QuicLink;
import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelOption;
import io.netty.channel.socket.nio.NioDatagramChannel;
import io.netty.handler.codec.quic.InsecureQuicTokenHandler;
import io.netty.handler.codec.quic.QuicServerCodecBuilder;
import io.netty.handler.codec.quic.QuicSslContextBuilder;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.cert.X509Certificate;
import java.util.Date;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;

/** The measured process. It prints its address, and serves until its input ends. */
public final class Server {
    private Server() {}

    public static void main(String[] args) throws Exception {
        ServerOptions open = ServerOptions.DEFAULT.withConnectionsPerAddress(10_000);
        switch (args[0]) {
            case "echo" -> serve(String.valueOf(((InetSocketAddress) echo().localAddress()).getPort()));
            case "thin" -> relay(open.withRelay(RelayOptions.DEFAULT.withThinClients(ThinOptions.of(ThinBot.game()))));
            case "referee" ->
                relay(open.withThreads(2)
                        .withRelay(RelayOptions.DEFAULT.withTailSeconds(0).withReferee(Quarry.options(1, 0))));
            case "heavy" -> heavy(args[1], args[2]);
            case "lobby" -> lobby(open, args[1]);
            default -> relay(open);
        }
    }

    private static void relay(ServerOptions options) throws IOException {
        try (RelayServer relay = RelayServer.start(options)) {
            serve(relay.address());
        }
    }

    private static void heavy(String address, String room) throws IOException, InterruptedException {
        Thread crowd =
                Thread.ofPlatform().start(() -> NeighbourDelay.crowd(address, room, () -> System.out.println(room)));
        System.in.transferTo(OutputStream.nullOutputStream());
        crowd.interrupt();
        crowd.join();
    }

    /** The relay is there to be booked, and nobody dials it. */
    private static void lobby(ServerOptions options, String redis) throws IOException {
        KeyPair keys = TicketKeys.generate();
        try (Directory directory = Directory.redis(redis);
                RelayServer _ = RelayServer.start(ServerOptions.DEFAULT
                        .withRelay(RelayOptions.DEFAULT.withLimits(1_000_000, 1_000_000))
                        .withFleet(FleetOptions.of(directory, keys.getPublic())));
                LobbyServer lobby = LobbyServer.start(
                        LobbyOptions.of(directory, keys.getPrivate()).withServer(options))) {
            serve(lobby.address());
        }
    }

    private static void serve(String address) throws IOException {
        System.out.println(address);
        System.in.transferTo(OutputStream.nullOutputStream());
    }

    /** Sends each datagram back, on the JDK's portable transport and with the QUIC settings that the relay has. */
    @SuppressWarnings("JavaUtilDate") // Bouncy Castle takes dates.
    private static Channel echo() throws GeneralSecurityException, OperatorCreationException {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
        generator.initialize(256);
        KeyPair keys = generator.generateKeyPair();
        X500Name name = new X500Name("CN=echo");
        X509Certificate certificate = new JcaX509CertificateConverter()
                .getCertificate(new JcaX509v3CertificateBuilder(
                                name, BigInteger.ONE, new Date(0), new Date(0), name, keys.getPublic())
                        .build(new JcaContentSignerBuilder("SHA256withECDSA").build(keys.getPrivate())));
        return new Bootstrap()
                .group(Loops.start("echo"))
                .channel(NioDatagramChannel.class)
                .option(ChannelOption.SO_RCVBUF, 4 << 20)
                .handler(QuicLink.configure(new QuicServerCodecBuilder())
                        .sslContext(QuicSslContextBuilder.forServer(keys.getPrivate(), null, certificate)
                                .applicationProtocols("echo")
                                .build())
                        .tokenHandler(InsecureQuicTokenHandler.INSTANCE)
                        .handler(Loops.initializer(connection -> connection
                                .pipeline()
                                .addLast(new ChannelInboundHandlerAdapter() {
                                    @Override
                                    public void channelRead(ChannelHandlerContext context, Object datagram) {
                                        Loops.detach(context.writeAndFlush(datagram));
                                    }
                                })))
                        .streamHandler(Loops.initializer(_ -> {}))
                        .build())
                .bind(InetAddress.getLoopbackAddress(), 0)
                .syncUninterruptibly()
                .channel();
    }
}
