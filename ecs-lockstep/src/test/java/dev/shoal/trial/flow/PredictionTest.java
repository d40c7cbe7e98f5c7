package dev.shoal.trial.flow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.link.Prediction;
import dev.shoal.match.Match;
import dev.shoal.match.MatchOptions;
import dev.shoal.match.Replay;
import dev.shoal.math.Fix;
import dev.shoal.relay.RelayOptions;
import dev.shoal.relay.ThinOptions;
import dev.shoal.view.EventStage;
import dev.shoal.view.Track;
import dev.shoal.view.View;
import dev.shoal.world.Filter;
import dev.shoal.world.WorldState;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PredictionTest {
    private static final Prediction BLIND =
            Prediction.of((state, entity) -> RunnerView.of(state, entity).seat(), Race.Run.class);
    private static final MatchOptions GAME =
            Race.options(2, 100_000).withPrediction(BLIND.withRevealed(Race.Runner.class));

    @Test
    void ownInputShowsWithinATickAndIsNeverCorrected() {
        try (Field field = serve(GAME)) {
            Field.Racer own = field.racers.getFirst();
            Track track = new Track(Filter.ALL, BodyView.AT).smoothOver(0.1);
            own.pad = Race.Pad.RUN;
            field.run(35);
            assertThat(own.x(0)).isEqualTo(Race.STRIDE);

            List<Float> drawn = new ArrayList<>();
            for (int frame = 0; frame < 600; frame++) {
                own.pad = frame / 40 % 3 == 2 ? Race.Pad.STILL : Race.Pad.RUN;
                field.run(10);
                drawn.add(own.read(view -> {
                    track.update(view);
                    return track.values()[
                            2
                                    * IntStream.range(0, 2)
                                            .filter(i -> track.entity(i).equals(Race.runner(view.current(), 0)))
                                            .findAny()
                                            .orElseThrow()];
                }));
            }
            assertThat(corrections(own)).isZero();
            assertThat(drawn).isSorted();
            assertThat(IntStream.range(1, drawn.size()).mapToObj(i -> drawn.get(i) - drawn.get(i - 1)))
                    .allMatch(step -> step < 0.35f);
            assertThat(own.x(1)).isEqualTo(Fix.ZERO);
        }
    }

    @Test
    void whatIsNotRevealedStaysOnTheServer() {
        try (Field field = serve(GAME)) {
            field.racers.forEach(racer -> racer.pad = Race.Pad.RUN);
            field.run(2000);

            try (View view = field.racers.getFirst().match.view()) {
                WorldState sent = view.confirmed();
                assertThat(RunnerView.of(sent, Race.runner(sent, 0)).strides()).isPositive();
                assertThat(RunnerView.of(sent, Race.runner(sent, 1)).strides()).isZero();
                assertThat(BodyView.of(sent, Race.runner(sent, 1)).at().x().raw() % (1 << 13))
                        .isZero();
                assertThat(sent.query(Filter.of(Race.Plan.class))).isEmpty();
            }
        }
        try (Field field = serve(GAME.withPrediction(BLIND))) {
            field.racers.getFirst().pad = Race.Pad.RUN;
            field.run(2000);
            assertThat(corrections(field.racers.getFirst())).isPositive();
        }
    }

    @Test
    void anotherPlayerCausesACorrectionAndCancelsAnEvent() {
        try (Field field = serve(GAME)) {
            Field.Racer own = field.racers.getLast();
            List<EventStage> stages = new ArrayList<>();
            own.match.onEvent(Race.Clap.class, (stage, _) -> stages.add(stage));
            own.pad = new Race.Pad(true, false, true, false, Fix.ZERO);
            field.run(40);
            assertThat(stages).containsExactly(EventStage.PREDICTED);
            field.run(1000);
            assertThat(stages).containsExactly(EventStage.PREDICTED, EventStage.CONFIRMED);

            stages.clear();
            field.racers.getFirst().pad = new Race.Pad(false, true, false, false, Fix.ZERO);
            field.run(100);
            own.pad = new Race.Pad(true, false, true, false, Fix.ZERO);
            field.run(1000);
            assertThat(stages).containsExactly(EventStage.PREDICTED, EventStage.CANCELLED);
            assertThat(corrections(own)).isPositive();
        }
    }

    @ParameterizedTest
    @CsvSource({"true, 10", "false, 0"})
    void aShotThatLookedRightHits(boolean predicts, int hits) {
        Field field = serve(predicts ? GAME : Race.options(2, 100_000));
        try (field) {
            Field.Racer shooter = field.racers.getFirst();
            field.racers.getLast().pad = Race.Pad.RUN;
            Track track = new Track(Filter.ALL, BodyView.AT);
            for (int shot = 0; shot < 10; shot++) {
                field.run(530);
                float seen = shooter.read(view -> {
                    track.update(view);
                    return Math.max(track.values()[0], track.values()[2]);
                });
                shooter.pad = new Race.Pad(false, false, false, true, Fix.ratio(Math.round(16 * seen), 16));
            }
            field.run(1000);

            assertThat(shooter.<Integer>read(view -> RunnerView.of(view.confirmed(), Race.runner(view.confirmed(), 0))
                            .hits()))
                    .isEqualTo(hits);
        }
        try (Match replay = Match.replay(
                GAME.withCatchUpTicks(10_000),
                Replay.of(field.replays.getFirst().toByteArray()))) {
            replay.advance(0);
            replay.advance(60_000_000_000L);
            try (View view = replay.view()) {
                assertThat(RunnerView.of(view.current(), Race.runner(view.current(), 0))
                                .hits())
                        .isEqualTo(hits);
            }
        }
    }

    /** Two clients with round trips of 200 ms, in a match that has settled. */
    private static Field serve(MatchOptions game) {
        Field field = new Field(RelayOptions.DEFAULT.withThinClients(ThinOptions.of(game)));
        field.add(Field.FAR, game, Match::thin, Field.ROOM);
        field.add(Field.FAR, game, Match::thin, Field.ROOM);
        field.runUntil(() -> field.racers.getLast().tick() > 90);
        return field;
    }

    private static long corrections(Field.Racer racer) {
        return racer.read(view -> view.predicted().orElseThrow().corrections());
    }
}
