package dev.shoal.trial.observed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shoal.link.RoomOptions;
import dev.shoal.match.Match;
import dev.shoal.match.MatchObserver;
import dev.shoal.match.MatchOptions;
import dev.shoal.match.Replay;
import dev.shoal.match.Status;
import dev.shoal.relay.RelayOptions;
import dev.shoal.testing.Conditions;
import dev.shoal.testing.SimulatedNetwork;
import dev.shoal.view.View;
import dev.shoal.world.LogLine;
import dev.shoal.world.SaveException;
import dev.shoal.world.TickInput;
import dev.shoal.world.TickReport;
import dev.shoal.world.World;
import dev.shoal.world.WorldOptions;
import dev.shoal.world.WorldState;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ObserversTest {
    private static final long TICK_NANOS = 20_000_000;
    private static final MatchOptions GAME = MatchOptions.of(DiaryWorld.GAME);

    @Test
    void underRollbackEachTickIsLoggedAndReportedOnceAsItWasConfirmed() {
        SplittableRandom random = new SplittableRandom(1);
        MatchOptions options =
                GAME.withWorld(WorldOptions.DEFAULT.withSeats(2)).withInput(_ -> new Diary.Pad(random.nextInt(3)));
        List<LogLine> lines = new ArrayList<>();
        List<TickReport> reports = new ArrayList<>();
        int rolledBack = 0;
        try (SimulatedNetwork network = new SimulatedNetwork(1, RelayOptions.DEFAULT);
                Match ada = Match.rollback(
                        options, network.addHost(Conditions.PERFECT.withLatency(60, 10)), RoomOptions.named("a"));
                Match bob = Match.rollback(
                        options, network.addHost(Conditions.PERFECT.withLatency(60, 10)), RoomOptions.named("a"))) {
            ada.onLog(lines::add);
            ada.observe(new MatchObserver() {
                @Override
                public void confirmed(TickReport report) {
                    reports.add(report);
                }
            });
            for (int frame = 0; frame < 300; frame++) {
                network.advance(TICK_NANOS);
                rolledBack += ada.advance(network.nowNanos()).rolledBackTicks();
                bob.advance(network.nowNanos());
            }
            assertThatThrownBy(ada::step).hasMessageContaining("Only an offline match");
        }
        assertThat(rolledBack).isGreaterThan(100);
        List<LogLine> expected = new ArrayList<>();
        try (DiaryWorld plain = DiaryWorld.create(1, options.world())) {
            plain.onLog(expected::add);
            reports.forEach(report -> plain.step(report.input()));
        }
        assertThat(lines).hasSizeGreaterThan(200).isEqualTo(expected);
    }

    @Test
    void aPausedMatchStepsOneTickAtATime() {
        try (Match match = Match.offline(GAME, 1)) {
            match.pause(true);
            match.step();
            assertThat(LongStream.range(0, 3)
                            .mapToInt(frame ->
                                    match.advance(9 * frame * TICK_NANOS).steps()))
                    .containsExactly(1, 0, 0);
        }
    }

    @Test
    void aMatchThatASystemHasEndedGoesOnFromALoadWithTheGivenInputFirst() {
        AtomicInteger presses = new AtomicInteger(1000);
        try (Match match = Match.offline(GAME.withInput(_ -> new Diary.Pad(presses.get())), 1)) {
            byte[] start = read(match, WorldState::toBytes);
            match.step();
            assertThat(match.advance(0).status()).isEqualTo(Status.ENDED);
            assertThatThrownBy(() -> match.load(new byte[3], List.of())).isInstanceOf(SaveException.class);

            presses.set(1);
            match.load(start, List.of(TickInput.of(new Diary.Pad(100)), TickInput.of(new Diary.Pad(20))));
            IntStream.range(0, 4).forEach(_ -> match.step());
            match.advance(0);
            assertThat((int) read(match, state -> TotalView.of(state).presses()))
                    .isEqualTo(122);
        }
    }

    @Test
    void aReplayThatIsRecordedFromInputsVerifiesAndGivesThemBack() {
        List<Diary.Pad> pads = IntStream.range(0, 2000)
                .mapToObj(tick -> new Diary.Pad(tick % 7))
                .toList();
        try (DiaryWorld world = DiaryWorld.create(1)) {
            world.step();
            Replay replay = Replay.record(
                    GAME, world.toBytes(), pads.stream().map(TickInput::of).toList());
            pads.forEach(pad -> world.step(TickInput.of(pad)));
            assertThat(replay.verify(GAME))
                    .isEqualTo(new Replay.Verification(true, 2001, world.checksum(), Replay.Ending.COMPLETE));

            List<Object> read = new ArrayList<>();
            List<Long> keyframes = new ArrayList<>();
            replay.visit(GAME, new Replay.Visitor() {
                @Override
                public void keyframe(long tick, boolean jump, Supplier<World> open) {
                    try (World stored = open.get()) {
                        keyframes.add(stored.tick());
                    }
                }

                @Override
                public void tick(long tick, TickInput input, OptionalLong checksum) {
                    read.add(input.input(0));
                }
            });
            assertThat(read).isEqualTo(pads);
            assertThat(keyframes).containsExactly(1L, 1501L);
        }
    }

    private static <T> T read(Match match, Function<WorldState, T> reader) {
        try (View view = match.confirmedView()) {
            return reader.apply(view.confirmed());
        }
    }
}
