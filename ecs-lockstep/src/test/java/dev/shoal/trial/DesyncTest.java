package dev.shoal.trial;

import static dev.shoal.trial.Party.BAD;
import static dev.shoal.trial.Party.FAR;
import static dev.shoal.trial.Party.NEAR;
import static dev.shoal.trial.Party.ROOM;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.shoal.link.Cause;
import dev.shoal.match.DesyncReport;
import dev.shoal.match.Match;
import dev.shoal.match.Notice;
import dev.shoal.match.Replay;
import dev.shoal.match.Status;
import dev.shoal.match.Verdict;
import dev.shoal.relay.RelayOptions;
import dev.shoal.testing.Determinism;
import dev.shoal.world.Difference;
import dev.shoal.world.WorldOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DesyncTest {
    @Test
    void heavyMispredictionRaisesNoAlarm() {
        try (Party party = new Party(4)) {
            IntStream.range(0, 4)
                    .forEach(seat -> party.join(seat == 0 ? FAR : BAD).mashing(seat));
            party.runTo(600);
            assertThat(party.clients).allMatch(client -> client.rolledBackTicks > 1000);
            party.assertAllAgreeWith(party.clients.getFirst());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "Body.at, Walk",
        "Shed.open, Store",
        "Shed.small, Store",
        "Shed.large, Store",
        "Shed.price, Store",
        "Shed.sign, Store",
        "Shed.tools, Store",
        "'#world', Store"
    })
    void aChangeInAnyFieldIsCaughtInItsTickTracedToItsSystemAndMended(String field, String system) {
        try (Party party = new Party(3)) {
            Client right = party.join(NEAR).mashing(1);
            party.join(BAD).mashing(2);
            Client odd = party.join(FAR).mashing(3);
            odd.fault = Gremlin.always(field, 77);
            party.runTo(300);
            for (Client client : party.clients) {
                assertThat(client.heard(Notice.Desynced.class))
                        .containsExactly(
                                new Notice.Desynced(77, client == odd ? Verdict.ODD : Verdict.RIGHT, List.of(2)));
                assertThat(client.heard(Notice.ReportReady.class)).hasSize(1);
                assertThat(client.heard(Notice.Restored.class)).hasSize(client == odd ? 1 : 0);
                DesyncReport report = client.match.desyncReport().orElseThrow();
                assertThat(report.system()).hasValue(system);
                assertThat(report.differences().getFirst().field()).startsWith(field);
                assertThat(client.ticks.get(300L).checksum())
                        .isEqualTo(right.ticks.get(300L).checksum());
            }
        }
    }

    @Test
    void theReportGivesTheEntityAndBothValuesAndNeitherItNorTheReplayHoldsAToken(@TempDir Path folder)
            throws IOException {
        try (Party party = new Party(2, ROOM, RelayOptions.DEFAULT.withReferee(Party.game(2)))) {
            party.join(NEAR);
            Client odd = party.join(NEAR);
            odd.match.record(folder.resolve("replay"));
            odd.fault = Gremlin.always("Body.at", 40);
            party.runTo(90);
            odd.match.desyncReport().orElseThrow().write(folder.resolve("report"));
            odd.close();

            assertThat(folder.resolve("report")).content().isEqualTo("""
                    The first tick that differs is 40.
                    This peer was outvoted. Outvoted seats: [1]
                    The system Walk is the first whose results differ.

                    entity 1v1 Body.at.x
                      here:  5
                      there: 0
                    """);
            HexFormat hex = HexFormat.of();
            assertThat(hex.formatHex(Files.readAllBytes(folder.resolve("replay"))) + odd.match.token())
                    .doesNotContain(hex.formatHex(odd.match.token().toBytes()));
            assertThat(Replay.read(folder.resolve("replay")).verify(party.game))
                    .extracting(Replay.Verification::matches, Replay.Verification::tick)
                    .containsExactly(false, 40L);
        }
    }

    @Test
    void aFaultThatCannotBeReproducedNamesTheFieldAndTheSystemsThatWriteIt() {
        try (Party party = new Party(3)) {
            party.join(NEAR);
            party.join(NEAR);
            party.add(NEAR, party.game, Match::lockstep).fault = Gremlin.once("Shed.small", 40);
            party.runTo(90);
            assertThat(party.clients).allSatisfy(client -> {
                DesyncReport report = client.match.desyncReport().orElseThrow();
                assertThat(report.system()).isEmpty();
                assertThat(report.candidates()).containsExactly("Read", "Store");
                assertThat(report.differences()).extracting(Difference::field).containsExactly("Shed.small");
            });
        }
    }

    @Test
    void aTieRestoresNobodyWhateverTheSeatsAndSpectatorsOnEachSide() {
        try (Party party = new Party(4)) {
            Client sofa = party.join(NEAR, party.game.withPlayers(3));
            party.watch();
            party.join(NEAR).fault = Gremlin.always("Shed.open", 40);
            party.runTo(120);
            assertThat(party.clients).allSatisfy(client -> {
                assertThat(client.heard(Notice.Desynced.class))
                        .containsExactly(new Notice.Desynced(40, Verdict.TIE, List.of()));
                assertThat(client.heard(Notice.Restored.class)).isEmpty();
            });
            assertThat(sofa.match.desyncReport().orElseThrow().toText())
                    .contains("No side has a majority", "Shed.open", "Store");
        }
    }

    @Test
    void theRefereeOutranksAMajority() {
        try (Party party = new Party(3, ROOM, RelayOptions.DEFAULT.withReferee(Party.game(3)))) {
            Client right = party.join(NEAR);
            party.join(NEAR).fault = Gremlin.always("Shed.open", 40);
            party.join(NEAR).fault = Gremlin.always("Shed.open", 40);
            party.runTo(150);
            assertThat(party.clients)
                    .extracting(client ->
                            client.heard(Notice.Desynced.class).getLast().verdict())
                    .containsExactly(Verdict.RIGHT, Verdict.ODD, Verdict.ODD);
            assertThat(party.clients)
                    .extracting(client -> client.ticks.get(150L).checksum())
                    .containsOnly(right.ticks.get(150L).checksum());
        }
    }

    @Test
    void aSpectatorsDesyncIsMendedAndThePlayersNeverHearOfIt() {
        try (Party party = new Party(1)) {
            Client player = party.join(NEAR);
            Client spectator = party.watch();
            spectator.fault = Gremlin.always("Shed.open", 40);
            party.runTo(120);
            assertThat(player.heard(Notice.Desynced.class)).isEmpty();
            assertThat(spectator.heard(Notice.Restored.class)).hasSize(1);
            assertThat(spectator.ticks.get(120L).checksum())
                    .isEqualTo(player.ticks.get(120L).checksum());
        }
    }

    @Test
    void aPeerThatKeepsGoingWrongIsDropped() {
        try (Party party = new Party(3)) {
            Client right = party.join(NEAR);
            party.join(NEAR);
            Client broken = party.join(NEAR);
            broken.fault = (site, _) -> site.equals("Shed.tools");
            party.runUntil(() -> broken.status() == Status.ENDED);
            assertThat(broken.cause()).isEqualTo(Cause.DESYNCED);
            assertThat(right.status()).isEqualTo(Status.RUNNING);
        }
    }

    @Test
    void theDeterminismCheckPassesASoundGameAndNamesTheFieldOfAnUnsoundOne() {
        WorldOptions options = Party.game(3).world();
        Determinism.check(YardWorld.GAME, options);
        AtomicInteger hidden = new AtomicInteger();
        BiPredicate<String, Long> stateOutsideTheWorld =
                (site, _) -> site.equals("Shed.tools") && hidden.incrementAndGet() % 7 == 0;
        assertThat(Gremlin.with(
                        stateOutsideTheWorld, () -> catchThrowable(() -> Determinism.check(YardWorld.GAME, options))))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("Shed.tools");
    }
}
