package dev.shoal.trial;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shoal.client.ClientOptions;
import dev.shoal.client.RelayClient;
import dev.shoal.client.Transport;
import dev.shoal.link.LateInput;
import dev.shoal.link.Link;
import dev.shoal.link.RoomOptions;
import dev.shoal.match.Notice;
import dev.shoal.relay.RelayOptions;
import dev.shoal.server.RelayServer;
import dev.shoal.server.ServerOptions;
import dev.shoal.world.SeatStatus;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TransportTest {
    @Test
    void clientsOnBothTransportsAndBadLinksPlayOneMatch() throws IOException {
        try (RelayServer server = RelayServer.start(ServerOptions.DEFAULT.withThreads(3));
                Table table = new Table(4)) {
            assertThat(server.address()).matches("shoal://[0-9a-f]{64}@127.0.0.1:\\d+");
            for (Transport transport : Transport.values()) {
                table.join(server.address(), transport);
                table.join(
                        server.address(),
                        ClientOptions.DEFAULT.withOnly(transport).withFaults(60, 0.1));
            }
            table.playOn();

            assertThat(table.players)
                    .extracting(player -> player.client.transport().orElseThrow())
                    .containsExactly(Transport.QUIC, Transport.QUIC, Transport.WEB_SOCKET, Transport.WEB_SOCKET);
            assertThat(server.stats().connections(Transport.QUIC)).isEqualTo(2);
            assertThat(table.players.getLast().match.advance(System.nanoTime()).roundTripNanos())
                    .isGreaterThanOrEqualTo(60_000_000);
        }
    }

    @Test
    void aFrameOf128PlayersThatFitsNoDatagramArrivesOverQuic() throws IOException {
        try (RelayServer server = RelayServer.start(ServerOptions.DEFAULT.withThreads(3));
                Table table = new Table(128, RoomOptions.named("crowd").withLateInput(LateInput.WAIT, 500))) {
            for (int client = 0; client < 16; client++) {
                table.join(
                        server.address(),
                        ClientOptions.DEFAULT.withOnly(Transport.QUIC),
                        game -> game.withPlayers(8).withRollbackTicks(0));
            }
            table.playOn();

            assertThat(table.players.getFirst().ticks.values())
                    .anyMatch(tick -> IntStream.range(0, 128)
                            .allMatch(seat -> tick.input().status(seat) == SeatStatus.PRESENT));
        }
    }

    @ParameterizedTest
    @EnumSource
    @Tag("slow")
    void aLateClientGetsALargeSnapshot(Transport transport) throws IOException {
        try (RelayServer server =
                        RelayServer.start(ServerOptions.DEFAULT.withRelay(RelayOptions.DEFAULT.withTailSeconds(0)));
                Table table = new Table(2, RoomOptions.named("late").withPlayersToStart(1))) {
            table.join(server.address(), transport);
            table.playOn();
            Table.Player late = table.join(server.address(), transport);
            table.playOn();

            assertThat(late.notices).anyMatch(Notice.Restored.class::isInstance);
            assertThat(server.stats().receivedBytes()).isGreaterThan(Link.MAX_MESSAGE_BYTES);
        }
    }

    @Test
    @Tag("slow")
    void aClientFallsBackWhenUdpIsBlockedAndReturnsToQuicFromANewAddress() throws IOException {
        try (RelayServer server = RelayServer.start(ServerOptions.DEFAULT.withThreads(3));
                Middlebox router = new Middlebox(server.address());
                Table table = new Table(2)) {
            table.join(server.address(), ClientOptions.DEFAULT);
            router.udpAllowed.set(0);
            Table.Player roaming = table.join(router.addressFor(server.address()), ClientOptions.DEFAULT);
            table.playOn();
            assertThat(roaming.client.transport()).hasValue(Transport.WEB_SOCKET);

            router.udpAllowed.set(Long.MAX_VALUE);
            router.cut();
            table.playOn();
            assertThat(roaming.client.transport()).hasValue(Transport.QUIC);

            router.udpAllowed.set(0);
            table.runUntil(() -> roaming.client.transport().orElseThrow() == Transport.WEB_SOCKET);
            table.playOn();
        }
    }

    @Test
    @Tag("slow")
    void aClientWithoutTheNativeLibraryUsesWebSocket() throws IOException, InterruptedException {
        try (RelayServer server = RelayServer.start(ServerOptions.DEFAULT.withThreads(3))) {
            String classes = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                    .filter(jar -> !jar.contains("native-quic"))
                    .collect(Collectors.joining(File.pathSeparator));
            Process process = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-cp",
                            classes,
                            Solo.class.getName(),
                            server.address())
                    .redirectErrorStream(true)
                    .start();

            assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
                    .contains("cannot be loaded", "played over WEB_SOCKET");
            assertThat(process.waitFor()).isZero();
        }
    }

    static final class Solo {
        public static void main(String[] args) {
            try (Table table = new Table(1)) {
                Table.Player player = table.join(args[0], ClientOptions.DEFAULT);
                table.playOn();
                System.out.println("played over " + player.client.transport().orElseThrow());
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "example.org:7450, shoal://",
        "shoal://example.org, shoal://",
        "shoal://example.org:70000, shoal://",
        "http://example.org:80, shoal://",
        "shoal://abc@example.org:1, It has 3",
        "ws://example.org:80, no encryption",
        "ws://192.0.2.1:80, no encryption",
        "'', length"
    })
    void aBadAddressIsRefusedBeforeAnythingIsDialled(String address, String why) {
        assertThatThrownBy(() -> RelayClient.to(address))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(why);
    }
}
