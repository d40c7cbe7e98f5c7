package dev.shoal.trial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shoal.client.ClientOptions;
import dev.shoal.client.Transport;
import dev.shoal.link.Cause;
import dev.shoal.link.RoomOptions;
import dev.shoal.match.Match;
import dev.shoal.match.MatchOptions;
import dev.shoal.match.Replay;
import dev.shoal.match.Status;
import dev.shoal.server.RelayServer;
import dev.shoal.server.RelayStats;
import dev.shoal.server.ServerOptions;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ServerTest {
    @Test
    @Tag("slow")
    void aDrainLetsAMatchEndTakesNoNewRoomAndFinishesTheReplay(@TempDir Path folder)
            throws IOException, InterruptedException {
        RoomOptions room =
                RoomOptions.named("../{0} \"x\" %s").withPassword("hush").withLastTick(90);
        try (LogTap log = LogTap.on(RelayServer.class);
                RelayServer server = RelayServer.start(ServerOptions.DEFAULT.withReplays(folder.resolve("new")))) {
            Thread drain = new Thread(() -> server.drain(Duration.ofDays(1)));
            long checksum;
            try (Table table = new Table(1, room);
                    Table newcomer = new Table(1)) {
                Table.Player player =
                        table.join(server.address(), ClientOptions.DEFAULT, game -> game.withPlayerName("${jndi:x}"));
                table.runUntil(() -> player.status != Status.CONNECTING);
                drain.start();
                table.runUntil(server.stats()::isDraining);
                assertThat(newcomer.endOf(newcomer.join(server.address(), ClientOptions.DEFAULT))
                                .detail())
                        .contains("shutting down");
                table.runUntil(() -> player.status == Status.FINISHED);
                checksum = player.ticks.get(90L).checksum();
            }
            drain.join();

            try (Stream<Path> files = Files.walk(folder).filter(Files::isRegularFile)) {
                List<Path> found = files.toList();
                assertThat(found)
                        .singleElement()
                        .matches(file -> file.getFileName().toString().matches("[-0-9a-f]+\\.replay"));
                Replay replay = Replay.read(found.getFirst());
                assertThat(replay.ending()).isEqualTo(Replay.Ending.COMPLETE);
                assertThat(replay.verify(MatchOptions.of(TallyWorld.GAME)))
                        .isEqualTo(new Replay.Verification(true, 90, checksum, Replay.Ending.COMPLETE));
            }
            assertThat(log.lines)
                    .contains("Room \"../{0} \\\"x\\\" %s\": player \"${jndi:x}\" [0] joined")
                    .noneMatch(line -> line.contains("hush"));
        }
    }

    @ParameterizedTest
    @EnumSource
    void whenTheTimeToDrainIsUpTheClientsAreTold(Transport transport) throws IOException {
        try (RelayServer server = RelayServer.start(ServerOptions.DEFAULT);
                Table table = new Table(2)) {
            Table.Player player = table.join(server.address(), transport);
            table.runUntil(() -> player.status == Status.WAITING);
            server.drain(Duration.ZERO);

            assertThat(table.endOf(player).cause()).isEqualTo(Cause.RELAY_CLOSED);
        }
    }

    @ParameterizedTest
    @EnumSource
    void oneConnectionTooManyFromAnAddressIsToldWhy(Transport transport) throws IOException {
        try (RelayServer server = RelayServer.start(ServerOptions.DEFAULT.withConnectionsPerAddress(1));
                Table table = new Table(3)) {
            Table.Player first = table.join(server.address(), transport);
            table.runUntil(() -> first.status == Status.WAITING);

            assertThat(table.endOf(table.join(server.address(), transport)).detail())
                    .contains("limit of 1 connections from your address");
            assertThat(first.status).isEqualTo(Status.WAITING);
        }
    }

    @Test
    void aPortThatIsTakenIsNamed() throws IOException {
        try (RelayServer server = RelayServer.start(ServerOptions.DEFAULT)) {
            int port = URI.create(server.address()).getPort();

            assertThatThrownBy(() -> RelayServer.start(ServerOptions.DEFAULT.withPort(port)))
                    .hasMessageContaining("TCP port " + port);
        }
    }

    @Test
    void aRelayThatIsNotThereIsGivenUpWithTheReason() throws IOException {
        String address;
        try (RelayServer server = RelayServer.start(ServerOptions.DEFAULT)) {
            address = server.address();
        }
        try (Table table = new Table(1);
                Table idle = new Table(1)) {
            Match match = table.join(address, Transport.WEB_SOCKET).match;
            AtomicLong fastClock = new AtomicLong();
            idle.runUntil(() -> match.advance(fastClock.addAndGet(50_000_000)).status() == Status.ENDED);

            assertThat(match.ending().orElseThrow().detail()).contains("cannot be reached", "refused");
        }
    }

    @ParameterizedTest
    @EnumSource
    void aHostJoinsByTheLocalAddressAndItsTrafficIsCounted(Transport transport) throws IOException {
        try (RelayServer server = RelayServer.start(ServerOptions.DEFAULT.withPublicHost("relay.invalid"));
                Table table = new Table(1)) {
            assertThat(URI.create(server.address()).getHost()).isEqualTo("relay.invalid");
            assertThat(server.localAddress()).doesNotContain("relay.invalid");
            RelayStats stats = server.stats();
            assertThat(List.of(stats.receivedMessages(), stats.sentBytes())).containsOnly(0L);
            Table.Player host = table.join(server.localAddress(), transport);
            table.runUntil(() -> host.confirmed() >= 10);

            assertThat(stats.receivedMessages()).isPositive().isLessThan(stats.receivedBytes());
            assertThat(stats.sentBytes()).isGreaterThan(10);
            assertThat(stats.turnedAway()).isZero();
        }
    }

    @Test
    void connectionsPastThoseThatAreToldWhyAreCountedAsTurnedAway() throws IOException {
        List<Socket> sockets = new ArrayList<>();
        try (RelayServer server = RelayServer.start(
                ServerOptions.DEFAULT.withConnectionsPerAddress(1).withHandshakeMillis(60_000))) {
            while (sockets.size() < 20) {
                sockets.add(new Socket(
                        InetAddress.getLoopbackAddress(),
                        URI.create(server.address()).getPort()));
            }
            RelayStats stats = server.stats();
            Eventually.until(() -> stats.turnedAway() + stats.connections(Transport.WEB_SOCKET) == 20);
            assertThat(stats.turnedAway()).isEqualTo(3);
        } finally {
            for (Socket socket : sockets) {
                socket.close();
            }
        }
    }
}
