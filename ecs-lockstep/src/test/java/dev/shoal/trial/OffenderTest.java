package dev.shoal.trial;

import static dev.shoal.trial.Party.NEAR;
import static dev.shoal.trial.Party.ROOM;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.layout.Kind;
import dev.shoal.link.Cause;
import dev.shoal.runtime.Harness;
import dev.shoal.wire.Payload;
import dev.shoal.wire.WireMessage;
import dev.shoal.world.SeatStatus;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** In each test, two honest clients must keep their pace and lose no input. */
class OffenderTest {
    private final Party party = new Party(3, ROOM.withPlayersToStart(2));
    private final Client honest = party.join(NEAR).mashing(1);
    private final Client other = party.join(NEAR).mashing(2);
    private long startMillis;

    @BeforeEach
    void begin() {
        party.runTo(30);
        startMillis = party.millis();
    }

    @AfterEach
    void theOthersWereNotDisturbed() {
        try (party) {
            party.run(1000);
            assertThat(honest.confirmed()).isGreaterThan(25 + (party.millis() - startMillis) * 30 / 1000);
            assertThat(honest.statuses(1)).containsOnly(SeatStatus.PRESENT);
            assertThat(other.statuses(0)).containsOnly(SeatStatus.PRESENT);
            party.assertAllAgreeWith(honest);
        }
    }

    static Stream<Arguments> offences() {
        return Stream.of(
                Arguments.of(new WireMessage.Order(new Payload(1, new byte[1])), "another's seat"),
                Arguments.of(new WireMessage.Order(new Payload(0, new byte[17_000])), "out of range"),
                Arguments.of(
                        new WireMessage.Controls(0, false, false, 1, 1, 1, new byte[] {1, 1, 1, 1}, 0),
                        "more bytes follow"),
                Arguments.of(
                        new WireMessage.Controls(9999, false, false, 1, 1, 0, new byte[0], 0),
                        "a tick that the room has not"),
                Arguments.of(new WireMessage.Checksums(9999, List.of(1L)), "a tick to come"),
                Arguments.of(new WireMessage.Speed(10), "speed"),
                Arguments.of(new WireMessage.Loaded(), "no snapshot"),
                Arguments.of(new WireMessage.Verified(1), "no client sends it"));
    }

    @ParameterizedTest
    @MethodSource("offences")
    void aMessageThatTheProtocolForbidsDropsItsSender(WireMessage message, String why) {
        WireMessage.Goodbye goodbye = new Rogue(party).join(1).say(message).goodbye();
        assertThat(goodbye.cause()).isEqualTo(Cause.BAD_MESSAGE);
        assertThat(goodbye.detail()).contains(why);
    }

    @Test
    void inputForAFarOffTickIsNotKept() {
        Rogue rogue = new Rogue(party).join(1);
        rogue.say(new WireMessage.Controls(0, false, false, 200, 200, 1, new byte[] {1, 1}, 0));
        party.runTo(210);
        assertThat(honest.statuses(2)).containsOnly(SeatStatus.ABSENT);
    }

    @Test
    void aCommandThatIsNoValueIsDiscardedAlikeEverywhere() {
        Rogue rogue = new Rogue(party).join(1);
        byte[] valid = new Harness(YardWorld.GAME).values().encode(new Yard.Note(1, List.of(2L)), Kind.COMMAND);
        SplittableRandom random = new SplittableRandom(3);
        for (int count = 0; count < 400; count++) {
            byte[] changed = Arrays.copyOf(valid, valid.length + random.nextInt(-1, 2));
            changed[random.nextInt(changed.length)] = (byte) random.nextInt();
            rogue.say(new WireMessage.Order(new Payload(0, changed)));
            party.run(5);
        }
        party.run(300);
        assertThat(honest.commands()).hasSizeBetween(1, 200).isEqualTo(other.commands());
    }

    @Test
    void aPeerThatBurstsIsDropped() {
        Rogue pinger = new Rogue(party).join(0);
        assertThat(IntStream.range(0, 1_000_000)
                        .takeWhile(ping -> !pinger.say(new WireMessage.Ping(ping)).closed)
                        .count())
                .isLessThan(25_000);
        assertThat(pinger.goodbye().cause()).isEqualTo(Cause.TOO_FAST);
        assertThat(pinger.heard).filteredOn(WireMessage.Pong.class::isInstance).hasSize(50);

        Rogue commander = new Rogue(party).join(1);
        IntStream.range(0, 65).forEach(_ -> commander.say(new WireMessage.Order(new Payload(0, new byte[1]))));
        assertThat(commander.goodbye().detail()).contains("too many commands");
    }

    @Test
    void aPeerThatStopsReadingIsDroppedBeforeItsBacklogPassesTheLimit() {
        Rogue deaf = new Rogue(party).join(1);
        deaf.reads = false;
        deaf.unreadBytes = (1 << 20) - 5000;
        party.everyStep.add(() -> deaf.say(new WireMessage.Ping(1)));
        party.runUntil(() -> deaf.closed);
        assertThat(deaf.goodbye()).isEqualTo(new WireMessage.Goodbye(Cause.TOO_SLOW, "The client stopped reading"));
        assertThat(deaf.unreadBytes).isLessThan((1 << 20) + 1000);
    }

    @Test
    void aPeerThatReadsButNeverComputesIsDroppedBeforeTheOthersChecksumsPileUp() {
        Rogue idler = new Rogue(party).join(1);
        party.everyStep.add(
                () -> idler.say(new WireMessage.Controls(idler.lastFrame, false, false, 1, 1, 0, new byte[0], 0)));
        assertThat(party.runUntil(() -> idler.closed)).isLessThan(121_000);
        assertThat(idler.goodbye().cause()).isEqualTo(Cause.TOO_SLOW);
    }

    @Test
    void aConnectionThatSaysNothingIsDropped() {
        Rogue silent = new Rogue(party);
        assertThat(party.runUntil(() -> silent.closed)).isBetween(20_000L, 20_100L);
    }

    @Test
    void whenManyJoinAtOnceThePlayersGiveOneSnapshotAndTheSurplusIsRefused() {
        party.runTo(400);
        List<Rogue> crowd =
                Stream.generate(() -> new Rogue(party).join(0)).limit(260).toList();
        party.run(1000);
        assertThat(crowd.subList(256, 260)).allMatch(rogue -> rogue.goodbye().cause() == Cause.ROOM_FULL);
        List<WireMessage.Restore> restores = crowd.stream()
                .flatMap(rogue -> rogue.heard.stream())
                .filter(WireMessage.Restore.class::isInstance)
                .map(WireMessage.Restore.class::cast)
                .toList();
        assertThat(restores)
                .hasSize(256)
                .extracting(WireMessage.Restore::id)
                .containsOnly(restores.getFirst().id());
    }

    @Test
    void aPeerThatAsksForSnapshotsWithoutEndGetsFewOfThem() {
        party.runTo(400);
        Set<Integer> snapshots = new HashSet<>();
        for (int attempt = 0; attempt < 100; attempt++) {
            Rogue rogue = new Rogue(party).join(0);
            party.run(200);
            rogue.say(new WireMessage.Leave()).heard.stream()
                    .filter(WireMessage.Restore.class::isInstance)
                    .forEach(restore -> snapshots.add(((WireMessage.Restore) restore).id()));
        }
        assertThat(snapshots).hasSizeBetween(1, 5);
    }
}
