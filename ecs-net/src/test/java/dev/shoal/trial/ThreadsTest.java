package dev.shoal.trial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.client.ClientOptions;
import dev.shoal.client.RelayClient;
import dev.shoal.client.Transport;
import dev.shoal.link.Cause;
import dev.shoal.link.Dialer;
import dev.shoal.link.RoomOptions;
import dev.shoal.match.Match;
import dev.shoal.match.Status;
import dev.shoal.relay.RelayEvent;
import dev.shoal.relay.RelayOptions;
import dev.shoal.relay.ThinOptions;
import dev.shoal.server.RelayServer;
import dev.shoal.server.ServerOptions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ThreadsTest {
    private static final ServerOptions THREADS = ServerOptions.DEFAULT.withThreads(3);

    private final LoopbackFleet resources = new LoopbackFleet();
    private final Map<Match, Status> matches = new LinkedHashMap<>();

    @AfterEach
    void close() {
        Lap.BRAKE.release();
        resources.close();
        Lap.BRAKE.drainPermits();
    }

    @ParameterizedTest
    @EnumSource
    void roomsFinishWhicheverThreadsHaveTheirPlayers(Transport transport) throws IOException {
        List<String> threads = new ArrayList<>();
        RelayServer server =
                resources.keep(RelayServer.start(THREADS.withRelay(RelayOptions.DEFAULT.withListener(event -> {
                    if (event instanceof RelayEvent.MatchFinished) {
                        threads.add(Thread.currentThread().getName());
                    }
                }))));
        for (int player = 0; player < 48; player++) {
            join(
                    server,
                    transport,
                    dialer -> Match.rollback(
                            Lap.options(3, 20, 0), dialer, RoomOptions.named("room " + matches.size() / 3)));
        }
        playUntil(() -> matches.values().stream().allMatch(Status.FINISHED::equals));
        assertThat(server.stats().rooms()).isEqualTo(16);
        server.close();

        assertThat(threads).hasSize(16);
        assertThat(Set.copyOf(threads)).hasSizeGreaterThan(1);
    }

    @Test
    @Tag("slow")
    void aRoomThatHangsOrThrowsHarmsNoOther() throws IOException {
        RelayServer server = resources.keep(RelayServer.start(
                THREADS.withRelay(RelayOptions.DEFAULT.withThinClients(ThinOptions.of(Lap.options(1, 0, 0))))));
        Match hanging = join(
                server, Transport.QUIC, dialer -> Match.thin(Lap.options(1, 5, 1), dialer, RoomOptions.named("hangs")));
        Match throwing = join(
                server,
                Transport.QUIC,
                dialer -> Match.thin(Lap.options(1, 5, -1), dialer, RoomOptions.named("throws")));
        playUntil(() -> Lap.BRAKE.hasQueuedThreads() && throwing.ending().isPresent());
        List<Match> sound = IntStream.range(0, 6)
                .mapToObj(room -> join(
                        server,
                        Transport.QUIC,
                        dialer -> Match.thin(Lap.options(1, 10, 0), dialer, RoomOptions.named("room " + room))))
                .toList();
        playUntil(() ->
                sound.stream().allMatch(match -> match.result(Lap.Flag.class).isPresent()));

        assertThat(throwing.ending().orElseThrow().cause()).isEqualTo(Cause.SYSTEM_FAILED);
        assertThat(hanging.result(Lap.Flag.class)).isEmpty();
        Lap.BRAKE.release();
        playUntil(() -> hanging.result(Lap.Flag.class).isPresent());
        matches.keySet().forEach(Match::close);
        Eventually.until(() -> server.stats().rooms() == 0);
    }

    @ParameterizedTest
    @CsvSource({"5, 100, connections", "100, 5, rooms"})
    void limitsCountForTheWholeProcess(int connections, int rooms, String limited) throws IOException {
        RelayServer server = resources.keep(
                RelayServer.start(THREADS.withRelay(RelayOptions.DEFAULT.withLimits(connections, rooms))));
        for (int room = 0; room < 12; room++) {
            join(
                    server,
                    Transport.WEB_SOCKET,
                    dialer ->
                            Match.rollback(Lap.options(2, 0, 0), dialer, RoomOptions.named("room " + matches.size())));
            playUntil(() -> !matches.containsValue(Status.CONNECTING));
        }

        assertThat(matches.keySet().stream().flatMap(match -> match.ending().stream()))
                .hasSize(7)
                .allMatch(end -> end.detail().endsWith("5 " + limited));
    }

    private Match join(RelayServer server, Transport transport, Function<Dialer, Match> mode) {
        Match match = resources.keep(mode.apply(
                resources.keep(RelayClient.to(server.address(), ClientOptions.DEFAULT.withOnly(transport)))));
        matches.put(match, Status.CONNECTING);
        return match;
    }

    private void playUntil(BooleanSupplier done) {
        Eventually.until(() -> {
            matches.replaceAll((match, _) -> match.advance(System.nanoTime()).status());
            return done.getAsBoolean();
        });
    }
}
