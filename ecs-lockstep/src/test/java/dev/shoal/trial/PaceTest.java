package dev.shoal.trial;

import static dev.shoal.trial.Party.FAR;
import static dev.shoal.trial.Party.NEAR;
import static dev.shoal.trial.Party.ROOM;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.shoal.link.LateInput;
import dev.shoal.match.Match;
import dev.shoal.match.Notice;
import dev.shoal.match.Progress;
import dev.shoal.match.Status;
import dev.shoal.view.View;
import dev.shoal.world.SeatStatus;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PaceTest {
    @Test
    void lateInputIsReplacedAndFlaggedWhileTheOthersPlayOn() {
        try (Party party = new Party(2)) {
            Client other = party.join(NEAR);
            Client late = party.join(NEAR);
            late.pad = _ -> Yard.Pad.walking(1);
            party.runTo(30);
            party.freeze(late, 700);
            party.run(700);
            assertThat(other.confirmed()).isGreaterThanOrEqualTo(48);
            assertThat(other.statuses(1).getLast()).isEqualTo(SeatStatus.MISSING);
            assertThat(other.inputs(1).getLast()).isEqualTo(Yard.Pad.walking(1));
            party.run(1000);
            assertThat(other.statuses(1).getLast()).isEqualTo(SeatStatus.PRESENT);
        }
    }

    @Test
    void aRoomThatWaitsLosesNoInputButWaitsOnlyTenSeconds() {
        try (Party party = new Party(2, ROOM.withLateInput(LateInput.WAIT, 50))) {
            Client other = party.join(NEAR);
            Client late = party.join(NEAR);
            party.runTo(30);
            party.freeze(late, 3000);
            party.run(3000);
            assertThat(other.confirmed()).isLessThan(40);
            assertThat(other.status()).isEqualTo(Status.STALLED);
            party.runTo(90);
            assertThat(other.statuses(1)).containsOnly(SeatStatus.PRESENT);

            party.freeze(late, 60_000);
            assertThat(party.runUntil(() -> other.confirmed() > 120)).isBetween(7000L, 11_000L);
        }
    }

    @Test
    void aQuietSeatGoesIdleThenToABotAndComesBackWhenItsPlayerActs() {
        try (Party party = new Party(1, ROOM.withIdleSeconds(1).withBotSeconds(2))) {
            Client client = party.join(NEAR);
            party.runTo(70);
            client.tap(Yard.Pad.FIRE);
            party.runTo(90);
            assertThat(client.heard(Notice.SeatChanged.class))
                    .extracting(Notice.SeatChanged::status)
                    .containsExactly(SeatStatus.PRESENT, SeatStatus.IDLE, SeatStatus.BOT, SeatStatus.PRESENT);
        }
    }

    @Test
    void aPauseStopsEveryoneInOneTickAndAnyPlayerEndsIt() {
        try (Party party = new Party(2)) {
            Client near = party.join(NEAR);
            Client far = party.join(FAR);
            party.runTo(30);
            far.match.pause(true);
            party.run(20_000);
            assertThat(party.clients).allSatisfy(client -> {
                assertThat(client.status()).isEqualTo(Status.PAUSED);
                assertThat(client.heard(Notice.Paused.class)).containsExactly(new Notice.Paused(near.confirmed(), 1));
            });
            near.match.pause(false);
            party.runTo(90);
            assertThat(near.statuses(1)).containsOnly(SeatStatus.PRESENT);
            party.assertAllAgreeWith(near);
        }
    }

    @Test
    void pausesAreLimitedInNumberAndLengthAndSpectatorsHaveNone() {
        try (Party party = new Party(1, ROOM.withPauses(1))) {
            Client player = party.join(NEAR);
            Client spectator = party.watch();
            party.runTo(10);
            spectator.match.pause(true);
            player.match.pause(true);
            assertThat(party.runUntil(() -> player.confirmed() > 30)).isBetween(120_000L, 123_000L);
            player.match.pause(true);
            player.match.speed(200);
            party.run(500);
            assertThat(player.heard(Notice.Denied.class))
                    .extracting(Notice.Denied::why)
                    .containsExactly("This seat has no pause left", "The room allows no change of speed");
            assertThat(spectator.heard(Notice.Denied.class)).hasSize(1);
            assertThat(player.status()).isEqualTo(Status.RUNNING);
        }
    }

    @Test
    void aChangeOfSpeedHoldsForEveryoneAndItsRateIsLimited() {
        try (Party party = new Party(2, ROOM.withSpeedChanges(true))) {
            Client asker = party.join(NEAR);
            Client other = party.join(FAR);
            party.runTo(10);
            IntStream.range(0, 6).forEach(_ -> asker.match.speed(200));
            party.run(2000);
            long before = other.confirmed();
            party.run(5000);
            assertThat(other.confirmed() - before).isBetween(297L, 303L);
            assertThat(other.heard(Notice.SpeedChanged.class))
                    .hasSize(1)
                    .isEqualTo(asker.heard(Notice.SpeedChanged.class));
            assertThat(asker.heard(Notice.Denied.class)).hasSize(2);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {-20_000, 20_000})
    void aClockThatDriftsIsStretchedWithoutAJerkOrAMissedInput(int drift) {
        try (Party party = new Party(1, ROOM.withIdleSeconds(0))) {
            Client client = party.join(FAR.withLatency(60, 15).withDrift(drift));
            party.runTo(90);
            List<Double> seconds = new ArrayList<>();
            client.afterFrame = _ -> {
                try (View view = client.match.view()) {
                    seconds.add(view.seconds());
                }
            };
            party.run(60_000);
            assertThat(IntStream.range(1, seconds.size())
                            .mapToDouble(frame -> seconds.get(frame) - seconds.get(frame - 1)))
                    .allMatch(step -> step > 0.0085 && step < 0.0115);
            assertThat(seconds.getLast() - seconds.getFirst()).isCloseTo(60, within(0.1));
            assertThat(client.statuses(0)).containsOnly(SeatStatus.PRESENT);
        }
    }

    @Test
    void theInputDelayFollowsTheLinkBothWays() {
        try (Party party = new Party(1)) {
            Client client = party.add(NEAR, party.game, Match::lockstep);
            party.run(5000);
            int near = client.progress.inputDelayTicks();
            client.host.change(NEAR.withLatency(150, 50));
            party.run(15_000);
            assertThat(client.progress.roundTripNanos() / Party.MILLISECOND).isBetween(320L, 390L);
            assertThat(client.progress.inputDelayTicks()).isBetween(near + 9, near + 16);
            assertThat(client.statuses(0).reversed().subList(0, 200)).containsOnly(SeatStatus.PRESENT);
            client.host.change(NEAR);
            party.run(25_000);
            assertThat(client.progress.inputDelayTicks()).isBetween(near - 1, near + 1);
        }
    }

    @Test
    void anOfflineMatchKeepsTimePausesAndDropsTimeThatItCannotMakeUp() {
        try (Match match = Match.offline(Party.game(1), 1)) {
            assertThat(LongStream.rangeClosed(0, 101)
                            .map(frame -> match.advance(frame * 10 * Party.MILLISECOND)
                                    .steps())
                            .sum())
                    .isEqualTo(30);
            assertThat(match.advance(100_000 * Party.MILLISECOND).steps()).isEqualTo(16);
            match.pause(true);
            Progress paused = match.advance(101_000 * Party.MILLISECOND);
            assertThat(paused.status()).isEqualTo(Status.PAUSED);
            assertThat(paused.steps()).isZero();
        }
    }
}
