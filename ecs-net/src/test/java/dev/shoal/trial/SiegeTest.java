package dev.shoal.trial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.client.ClientOptions;
import dev.shoal.client.RelayClient;
import dev.shoal.client.Transport;
import dev.shoal.link.ClientLink;
import dev.shoal.link.Link;
import dev.shoal.link.RoomOptions;
import dev.shoal.match.ConfirmedTick;
import dev.shoal.match.Match;
import dev.shoal.match.MatchOptions;
import dev.shoal.server.RelayServer;
import dev.shoal.server.ServerOptions;
import dev.shoal.wire.MessageCodec;
import dev.shoal.wire.WireMessage;
import dev.shoal.world.SeatStatus;
import io.netty.buffer.ByteBufAllocator;
import io.netty.util.ResourceLeakDetector;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketException;
import java.net.URI;
import java.util.Collection;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Bad clients of every kind, beside an honest room. With {@code -Dshoal.siege.rounds=N} it runs longer, and its lines
 * show whether memory stays flat and the honest inputs stay on time.
 */
@Tag("slow")
class SiegeTest {
    private static final int ROUNDS = Integer.getInteger("shoal.siege.rounds", 1);
    private static final byte[] PING = MessageCodec.encode(new WireMessage.Ping(1));

    private final SplittableRandom random = new SplittableRandom(1);

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void badClientsAreDroppedAndLeaveNothingBehind(int threads)
            throws IOException, InterruptedException, ExecutionException {
        try (LogTap leaks = LogTap.on(ResourceLeakDetector.class)) {
            try (RelayServer server = RelayServer.start(
                            ServerOptions.DEFAULT.withHandshakeMillis(3000).withThreads(threads));
                    Table honest = new Table(2);
                    ExecutorService besieger = Executors.newSingleThreadExecutor()) {
                Stream.of(Transport.values()).forEach(transport -> honest.join(server.address(), transport));
                for (int round = 1; round <= ROUNDS; round++) {
                    honest.playOn();
                    honest.players.forEach(
                            player -> player.ticks.headMap(player.confirmed()).clear());
                    Future<?> siege = besieger.submit(() -> besiege(server));
                    honest.runUntil(siege::isDone);
                    siege.get();
                    honest.runUntil(() -> Stream.of(Transport.values())
                            .allMatch(transport -> server.stats().connections(transport) == 1));
                    honest.playOn();
                    report(round, honest);
                }
            }
            assertOnlyAPlantedLeakIsFound(leaks, "planted among " + threads);
        }
    }

    private Void besiege(RelayServer server) throws IOException {
        InetSocketAddress port = new InetSocketAddress(
                InetAddress.getLoopbackAddress(), URI.create(server.address()).getPort());
        try (Socket mute = new Socket(port.getAddress(), port.getPort());
                Socket halfHello = new Socket(port.getAddress(), port.getPort());
                Socket plain = new Socket(port.getAddress(), port.getPort());
                DatagramSocket udp = new DatagramSocket(0, port.getAddress());
                Middlebox router = new Middlebox(server.address());
                RelayClient halfOpen = RelayClient.to(
                        router.addressFor(server.address()), ClientOptions.DEFAULT.withOnly(Transport.QUIC));
                RelayClient streamless =
                        RelayClient.to(server.address(), ClientOptions.DEFAULT.withOnly(Transport.QUIC))) {
            halfHello.getOutputStream().write(new byte[] {22, 3, 1, 2, 0, 1});
            plain.getOutputStream().write(garbage(2000));
            router.udpAllowed.set(4);
            halfOpen.dial();
            ClientLink silent = streamless.dial();
            for (int count = 0; count < 500; count++) {
                byte[] packet = garbage(count % 2 == 0 ? random.nextInt(9000) : 1200);
                if (count % 2 == 1) {
                    // The header of a first packet of QUIC's version 1.
                    System.arraycopy(new byte[] {(byte) 0xC0, 0, 0, 0, 1, 8}, 0, packet, 0, 6);
                    packet[14] = 0;
                    packet[15] = (byte) (count % 4 == 1 ? 0 : 48);
                }
                udp.send(new DatagramPacket(packet, packet.length, port));
            }
            for (Transport transport : Transport.values()) {
                offend(server, transport);
            }
            assertThat(lastWords(silent)).isEmpty();
            for (Socket socket : List.of(mute, halfHello, plain)) {
                assertThat(bytesUntilDropped(socket)).isLessThan(100);
            }
        }
        return null;
    }

    private void offend(RelayServer server, Transport transport) {
        try (RelayClient client = RelayClient.to(server.address(), ClientOptions.DEFAULT.withOnly(transport))) {
            ClientLink babbler = client.dial();
            babbler.send(new byte[] {99});
            assertThat(lastWords(babbler)).contains("type is unknown");

            ClientLink giant = client.dial();
            giant.send(garbage(Link.MAX_MESSAGE_BYTES + 1));
            assertThat(lastWords(giant)).contains("longer than 131072 bytes");

            ClientLink flooder = client.dial();
            try (Match seated =
                    Match.spectate(MatchOptions.of(TallyWorld.GAME), () -> flooder, RoomOptions.named("den"))) {
                seated.advance(0);
                while (flooder.isOpen()) {
                    for (int count = 0; count < 200 && flooder.backlogBytes() < 10_000; count++) {
                        flooder.send(PING);
                    }
                    flooder.poll();
                    LockSupport.parkNanos(1_000_000);
                }
            }
        }
    }

    /** A server that closes with bytes unread resets the connection. One that does not close makes this throw. */
    private static int bytesUntilDropped(Socket socket) throws IOException {
        socket.setSoTimeout(60_000);
        ByteArrayOutputStream received = new ByteArrayOutputStream();
        try {
            socket.getInputStream().transferTo(received);
        } catch (SocketException reset) {
            assertThat(reset).hasMessageContaining("reset");
        }
        return received.size();
    }

    private static String lastWords(ClientLink link) {
        String words = "";
        while (link.isOpen()) {
            byte[] message = link.poll();
            words = message != null && MessageCodec.decode(message) instanceof WireMessage.Goodbye goodbye
                    ? goodbye.detail()
                    : words;
            LockSupport.parkNanos(1_000_000);
        }
        return words;
    }

    private byte[] garbage(int length) {
        byte[] bytes = new byte[length];
        random.nextBytes(bytes);
        return bytes;
    }

    private static void report(int round, Table honest) {
        Collection<ConfirmedTick> ticks = honest.players.getFirst().ticks.values();
        long late = ticks.stream()
                .filter(tick -> tick.input().status(0) != SeatStatus.PRESENT
                        || tick.input().status(1) != SeatStatus.PRESENT)
                .count();

        System.gc();
        System.out.println("round=" + round + " ticks=" + ticks.size() + " late=" + late + " heap_kb="
                + ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1024 + " buffers_kb="
                + ((io.netty.buffer.ByteBufAllocatorMetricProvider) ByteBufAllocator.DEFAULT)
                                .metric()
                                .usedDirectMemory()
                        / 1024);
    }

    /** Netty reports a leak at a later allocation, once the buffer has been collected, and never the same hint twice. */
    private static void assertOnlyAPlantedLeakIsFound(LogTap leaks, String hint) {
        assertThat(ResourceLeakDetector.getLevel()).isEqualTo(ResourceLeakDetector.Level.PARANOID);
        ByteBufAllocator.DEFAULT.directBuffer(1).touch(hint);
        for (int attempt = 0; attempt < 5 || (attempt < 100 && leaks.lines.isEmpty()); attempt++) {
            System.gc();
            LockSupport.parkNanos(20_000_000);
            ByteBufAllocator.DEFAULT.directBuffer(1).release();
        }
        assertThat(leaks.lines).singleElement().asString().contains(hint);
    }
}
