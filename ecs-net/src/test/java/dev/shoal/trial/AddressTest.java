package dev.shoal.trial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.client.ClientOptions;
import dev.shoal.client.Region;
import dev.shoal.client.Transport;
import dev.shoal.match.Status;
import dev.shoal.server.RelayServer;
import dev.shoal.server.ServerOptions;
import dev.shoal.trial.DeadAddresses.Fault;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.URI;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Names and machines that have several addresses. */
class AddressTest {
    private static final InetAddress SECOND = InetAddress.ofLiteral("127.0.0.2");
    private static final ServerOptions EVERYWHERE = ServerOptions.DEFAULT
            .withBind(InetAddress.ofLiteral("0.0.0.0"))
            .withPublicHost("127.0.0.2")
            .withThreads(2);

    @ParameterizedTest
    @CsvSource({
        "second-lives.test, REFUSES, WEB_SOCKET",
        "second-lives.test, STAYS_SILENT, WEB_SOCKET",
        "second-lives.test, REFUSES, QUIC",
        "seventh-lives.test, STAYS_SILENT,"
    })
    @Tag("slow")
    void aLoginFindsTheLiveAddressOfAName(String name, Fault fault, Transport only) throws IOException {
        try (LoopbackFleet fleet = new LoopbackFleet()) {
            String address =
                    fleet.lobby(ServerOptions.DEFAULT.withPublicHost(name)).address();
            fleet.keep(new DeadAddresses(name, URI.create(address).getPort(), fault));

            assertThat(fleet.logIn(address, only == null ? ClientOptions.DEFAULT : ClientOptions.DEFAULT.withOnly(only))
                            .player())
                    .isNotEmpty();
        }
    }

    @Test
    @Tag("slow")
    void aRelayWithADeadAddressIsMeasuredAndPlayedOn() throws IOException {
        try (LoopbackFleet fleet = new LoopbackFleet()) {
            RelayServer relay = fleet.relay(ServerOptions.DEFAULT.withPublicHost("second-lives.test"));
            fleet.keep(new DeadAddresses(
                    "second-lives.test", URI.create(relay.address()).getPort(), Fault.STAYS_SILENT));
            LoopbackFleet.Player player = fleet.quickMatch(
                    fleet.logIn(fleet.lobby(ServerOptions.DEFAULT).address(), ClientOptions.DEFAULT), 1);

            fleet.assertPlayTogether(fleet.players);
            assertThat(fleet.await(player.lobby.regions()))
                    .extracting(Region::name)
                    .containsExactly("default");
        }
    }

    @Test
    void quicReachesASecondAddressOfAServerThatListensEverywhere() throws IOException {
        DeadAddresses.assumeSeveral();
        try (LoopbackFleet fleet = new LoopbackFleet()) {
            String address = fleet.lobby(EVERYWHERE).address();

            assertThat(fleet.logIn(address, ClientOptions.DEFAULT.withOnly(Transport.QUIC))
                            .player())
                    .isNotEmpty();
        }
    }

    @Test
    void repliesLeaveFromAnAddressThatTcpHasShownAndEarlierConnectionsGoOn() throws IOException {
        DeadAddresses.assumeSeveral();
        try (RelayServer server = RelayServer.start(EVERYWHERE);
                Table table = new Table(2)) {
            int port = URI.create(server.address()).getPort();
            Table.Player early = table.join(server.address(), ClientOptions.DEFAULT);
            table.runUntil(() -> early.status == Status.WAITING);
            table.join(server.address(), Transport.WEB_SOCKET);
            table.playOn();

            assertThat(senderOfReply(new InetSocketAddress(SECOND, port)))
                    .isEqualTo(new InetSocketAddress(SECOND, port));
            assertThat(server.stats().connections(Transport.QUIC)).isOne();
        }
    }

    /** Sends the first packet of a QUIC version that no server has. The reply lists the server's versions (RFC 9000, section 6). */
    private static SocketAddress senderOfReply(InetSocketAddress server) throws IOException {
        byte[] packet = ByteBuffer.allocate(1200)
                .put((byte) 0xc0)
                .putInt(0x1a2a3a4a)
                .put((byte) Long.BYTES)
                .putLong(1)
                .put((byte) Long.BYTES)
                .putLong(2)
                .array();
        try (DatagramSocket socket = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
            socket.setSoTimeout(60_000);
            socket.send(new DatagramPacket(packet, packet.length, server));
            DatagramPacket reply = new DatagramPacket(packet, packet.length);
            socket.receive(reply);
            return reply.getSocketAddress();
        }
    }
}
