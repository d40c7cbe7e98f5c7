package dev.shoal.trial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.link.Cause;
import dev.shoal.match.Match;
import dev.shoal.match.MatchOptions;
import dev.shoal.match.Status;
import dev.shoal.testing.Conditions;
import dev.shoal.view.View;
import dev.shoal.world.SeatStatus;
import java.util.IntSummaryStatistics;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class WindowTest {
    static Stream<Arguments> edges() {
        return Stream.of(0, 1, 2, 3, 8).flatMap(window -> Stream.of(0, 1, 3).map(delay -> Arguments.of(window, delay)));
    }

    /** The latencies put a frame's arrival at each third of a tick, up to more ticks than the small windows have. */
    @ParameterizedTest
    @MethodSource("edges")
    void everyWindowDelayArrivalAndLeaveGivesWhatPlainLockstepDoes(int window, int delay) {
        int deepest = 0;
        for (int latency : new int[] {0, 11, 22, 33, 44, 67, 100, 150}) {
            for (int leaveTick : new int[] {1, 2, 9, 10}) {
                try (Party party = new Party(3, Party.ROOM.withLastTick(30))) {
                    MatchOptions options = party.game.withRollbackTicks(window).withInputDelayTicks(delay);
                    Client plain =
                            party.add(Party.NEAR, party.game, Match::lockstep).mashing(1);
                    Client edge = party.join(Conditions.PERFECT.withLatency(latency, 0), options)
                            .mashing(2);
                    Client leaver = party.join(Party.NEAR, options).mashing(3);
                    IntSummaryStatistics ahead = new IntSummaryStatistics();
                    edge.afterFrame = _ -> {
                        try (View view = edge.match.view()) {
                            ahead.accept(
                                    view == null
                                            ? 0
                                            : (int) (view.current().tick()
                                                    - view.confirmed().tick()));
                        }
                    };
                    party.runUntil(() -> leaver.confirmed() >= leaveTick);
                    leaver.close();
                    party.runUntil(() -> plain.status() == Status.FINISHED && edge.status() == Status.FINISHED);

                    party.assertAllAgreeWith(plain);
                    assertThat(edge.ticks).hasSize(30);
                    assertThat(plain.rolledBackTicks).isZero();
                    assertThat(plain.statuses(2).getLast()).isEqualTo(SeatStatus.ABSENT);
                    deepest = Math.max(deepest, ahead.getMax());
                }
            }
        }
        assertThat(deepest).isEqualTo(window);
    }

    @Test
    void aSystemThatThrowsInAPredictedTickOnlyStalls() {
        try (Party party = new Party(2)) {
            Client calm = party.join(Party.NEAR);
            Client unlucky = party.join(Party.FAR);
            AtomicInteger thrown = new AtomicInteger();
            unlucky.fault = Gremlin.once("throw", 50).and((_, _) -> thrown.incrementAndGet() > 0);
            party.runTo(80);
            assertThat(thrown).hasValue(1);
            party.assertAllAgreeWith(calm);
        }
    }

    @Test
    void aSystemThatThrowsInAConfirmedTickEndsTheMatchAndIsNamed() {
        try (Party party = new Party(1)) {
            Client client = party.join(Party.NEAR);
            client.fault = Gremlin.always("throw", 20);
            party.runUntil(() -> client.status() == Status.ENDED);
            assertThat(client.cause()).isEqualTo(Cause.SYSTEM_FAILED);
            assertThat(client.match.ending().orElseThrow().detail()).contains("Read", "20");
            assertThat(client.confirmed()).isEqualTo(19);
        }
    }
}
