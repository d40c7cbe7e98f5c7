package dev.shoal.trial.flow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shoal.link.ClientLink;
import dev.shoal.link.MatchResult;
import dev.shoal.link.RoomOptions;
import dev.shoal.match.Match;
import dev.shoal.match.MatchOptions;
import dev.shoal.match.Notice;
import dev.shoal.match.Progress;
import dev.shoal.match.Replay;
import dev.shoal.match.ReplayException;
import dev.shoal.match.Status;
import dev.shoal.math.Fix;
import dev.shoal.relay.RelayEvent;
import dev.shoal.relay.RelayOptions;
import dev.shoal.relay.ThinOptions;
import dev.shoal.view.EventStage;
import dev.shoal.view.View;
import dev.shoal.wire.WireMessage;
import dev.shoal.world.Migrations;
import dev.shoal.world.TickInput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EndingTest {
    private static final MatchOptions GAME = Race.options(2, 20);

    @TempDir
    Path folder;

    @Test
    void anOfflineMatchStopsAtItsResultWhichASaveAndAReplayKeep() throws IOException {
        byte[] save;
        try (Match match = Match.offline(GAME.withTickInput((seat, _) -> seat == 1 ? Race.Pad.RUN : null), 1)) {
            match.record(folder.resolve("race"));
            List<Progress> calls = LongStream.range(0, 20)
                    .mapToObj(call -> match.advance(call * 300_000_000))
                    .toList();

            assertThat(calls.getLast().status()).isEqualTo(Status.FINISHED);
            assertThat(calls.stream()
                            .flatMap(call -> call.notices().stream())
                            .filter(Notice.Finished.class::isInstance))
                    .hasSize(1);
            assertThat(match.result(Race.Winner.class)).contains(new Race.Winner(1));
            try (View view = match.view()) {
                // Three strides go four thirds, so 45 fall just short of 20.
                assertThat(view.current().tick()).isEqualTo(46);
                save = view.current().toBytes();
            }
        }
        Replay replay = Replay.read(folder.resolve("race"));
        assertThat(replay.result().orElseThrow().value(RaceWorld.GAME, Race.Winner.class))
                .isEqualTo(new Race.Winner(1));
        assertThat(replay.verify(GAME).matches()).isTrue();
        try (Match loaded = Match.offline(GAME, save)) {
            assertThat(loaded.advance(0).status()).isEqualTo(Status.FINISHED);
            assertThat(loaded.result(Race.Winner.class)).contains(new Race.Winner(1));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"vote", "referee", "thin"})
    void everybodyGetsTheSameResult(String judge) {
        boolean thin = judge.equals("thin");
        RelayOptions relay = thin
                ? RelayOptions.DEFAULT.withThinClients(ThinOptions.of(GAME))
                : judge.equals("vote") ? RelayOptions.DEFAULT : RelayOptions.DEFAULT.withReferee(GAME);
        Field field = new Field(relay);
        try (field) {
            field.add(Field.NEAR, GAME, thin ? Match::thin : Match::rollback, Field.ROOM);
            field.add(Field.FAR.withLoss(0.2, 2), GAME, thin ? Match::thin : Match::lockstep, Field.ROOM).pad =
                    Race.Pad.RUN;
            field.add(Field.FAR, GAME.withPlayers(0), thin ? Match::thin : Match::spectate, Field.ROOM);
            field.runToFinish();
            field.add(Field.NEAR, GAME.withPlayers(0), thin ? Match::thin : Match::spectate, Field.ROOM);
            field.runToFinish();

            assertThat(field.results()).hasSize(1);
            assertThat(field.racers).allSatisfy(racer -> {
                assertThat(racer.heard(Notice.Finished.class))
                        .containsExactly(new Notice.Finished(field.results().getFirst()));
                assertThat(racer.match.result(Race.Winner.class)).contains(new Race.Winner(1));
                assertThat(racer.<Long>read(view -> view.current().tick()))
                        .isEqualTo(field.results().getFirst().tick());
            });
        }
        Replay replay = Replay.of(field.replays.getFirst().toByteArray());
        assertThat(replay.result()).contains(field.results().getFirst());
        assertThat(replay.lastTick()).isEqualTo(field.results().getFirst().tick());
        assertThat(replay.verify(GAME).matches()).isTrue();
    }

    @Test
    void aResultThatWasOnlyPredictedEndsNothing() {
        try (Field field = new Field(RelayOptions.DEFAULT)) {
            Field.Racer tripper = field.join(Field.FAR, GAME);
            Field.Racer runner = field.join(Field.FAR, GAME);
            List<EventStage> stages = new ArrayList<>();
            runner.match.onEvent(Race.Winner.class, (stage, _) -> stages.add(stage));
            runner.pad = Race.Pad.RUN;
            field.runUntil(() -> runner.tick() > 0 && runner.x(1).isGreaterThan(Fix.of(18)));
            tripper.pad = new Race.Pad(false, true, false, false, Fix.ZERO);
            field.run(3000);

            assertThat(stages)
                    .startsWith(EventStage.PREDICTED)
                    .contains(EventStage.CANCELLED)
                    .doesNotContain(EventStage.CONFIRMED);
            assertThat(runner.status).isEqualTo(Status.RUNNING);
            assertThat(field.results()).isEmpty();
        }
    }

    @Test
    void aLoneClaimDoesNotWinWhenTheOtherPlayerLeaves() {
        MatchOptions endless = Race.options(2, 100_000);
        try (Field field = new Field(RelayOptions.DEFAULT)) {
            List<ClientLink> links = new ArrayList<>();
            Field.Racer honest = field.join(Field.NEAR, endless);
            field.add(
                    Field.NEAR,
                    endless,
                    (options, relay, room) -> Match.rollback(
                            options,
                            () -> {
                                links.add(relay.dial());
                                return links.getLast();
                            },
                            room),
                    Field.ROOM);
            field.runUntil(() -> honest.tick() > 30);
            new WireMessage.Finished(new MatchResult(20, new byte[] {1, 2})).sendTo(links.getLast());
            field.run(1000);
            honest.leave();
            field.run(1000);

            assertThat(field.results()).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRematchKeepsTheSeatsAndWaitsForThoseWhoStayed(boolean thin) {
        RoomOptions room = Field.ROOM.withPlayersToStart(1);
        MatchOptions game = Race.options(3, 60);
        Field.Mode mode = thin ? Match::thin : Match::rollback;
        try (Field field = new Field(
                thin
                        ? RelayOptions.DEFAULT.withThinClients(ThinOptions.of(game))
                        : RelayOptions.DEFAULT.withReferee(game))) {
            Field.Racer first =
                    field.add(Field.NEAR, game.withSeats(2).withSeatSetup(0, new Race.Shoes(1)), mode, room);
            Field.Racer second = field.add(Field.NEAR, game, mode, room);
            Field.Racer third = field.add(Field.NEAR, game, mode, room);
            first.pad = Race.Pad.RUN;
            for (int round = 1; round <= 2; round++) {
                field.runToFinish();
                second.match = second.match.rematch();
                field.run(5000);
                assertThat(second.status).isEqualTo(Status.WAITING);
                first.match = first.match.rematch();
                third.leave();
                field.runUntil(() -> first.status == Status.RUNNING && first.tick() > 0);

                assertThat(List.of(first.match.seats(), second.match.seats())).containsExactly(List.of(2), List.of(0));
                assertThat(first.<Race.Shoes>read(view -> view.current().constant(Race.Shoes.class, 2)))
                        .isEqualTo(new Race.Shoes(1));
                assertThat(first.match.result(Race.Winner.class)).isEmpty();
                assertThat(field.events).contains(new RelayEvent.Rematch("race", round));
            }
            field.runToFinish();
            assertThat(field.results()).hasSize(3);
            assertThat(field.events)
                    .filteredOn(RelayEvent.RoomOpened.class::isInstance)
                    .hasSize(1);
        }
        assertThatThrownBy(() -> Match.offline(GAME, 1).rematch()).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void aReplayOfChangedCodeRunsUnverified() throws IOException {
        List<TickInput> inputs = Collections.nCopies(40, TickInput.of(Race.Pad.RUN));
        Replay replay;
        try (RaceWorld world = RaceWorld.create(1, GAME.world())) {
            replay = Replay.record(GAME, world.toBytes(), inputs);
        }
        MatchOptions patched = GAME.withVersion("2");
        assertThatThrownBy(() -> Match.replay(patched, replay)).isInstanceOf(ReplayException.class);
        Replay unverified = replay.unverified(Migrations.NONE);
        try (Match match = Match.replay(patched.withCatchUpTicks(100), unverified)) {
            for (long tick : new long[] {40, 3}) {
                match.seek(tick);
                match.advance(0);
                try (View view = match.view()) {
                    assertThat(RunnerView.of(view.current(), Race.runner(view.current(), 0))
                                    .strides())
                            .isEqualTo((int) tick);
                }
            }
        }
        assertThat(unverified.isUnverified()).isTrue();
        assertThatThrownBy(() -> unverified.verify(patched)).isInstanceOf(IllegalStateException.class);
    }
}
