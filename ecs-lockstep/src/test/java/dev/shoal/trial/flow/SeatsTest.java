package dev.shoal.trial.flow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.link.LateInput;
import dev.shoal.link.RoomOptions;
import dev.shoal.match.ConfirmedTick;
import dev.shoal.match.Match;
import dev.shoal.match.MatchOptions;
import dev.shoal.match.Notice;
import dev.shoal.match.Replay;
import dev.shoal.math.Fix;
import dev.shoal.relay.RelayEvent;
import dev.shoal.relay.RelayOptions;
import dev.shoal.relay.ThinOptions;
import dev.shoal.view.View;
import dev.shoal.world.SeatStatus;
import dev.shoal.world.Snapshot;
import dev.shoal.world.TickInput;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SeatsTest {
    private static final MatchOptions GAME = Race.options(4, 100_000);
    private static final RoomOptions OPEN = Field.ROOM.withPlayersToStart(1);

    @Test
    void aClientGetsTheSeatsThatItAsksForOrIsToldWhyNot() {
        try (Field field = new Field(RelayOptions.DEFAULT)) {
            assertThat(field.join(Field.NEAR, GAME.withSeats(3, 0)).match.seats())
                    .containsExactly(3, 0);
            assertThat(field.join(Field.NEAR, GAME.withSeats(0))
                            .match
                            .ending()
                            .orElseThrow()
                            .detail())
                    .contains("[0]");
            assertThat(field.join(Field.NEAR, GAME).match.seats()).containsExactly(1);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLateJoinersSetupTakesEffectAndLeavesWithIt(boolean thin) {
        Field.Mode mode = thin ? Match::thin : Match::rollback;
        Field field = new Field(
                thin
                        ? RelayOptions.DEFAULT.withThinClients(ThinOptions.of(GAME))
                        : RelayOptions.DEFAULT.withTailSeconds(0));
        try (field) {
            Field.Racer first = field.add(Field.NEAR, GAME, mode, OPEN);
            field.runUntil(() -> first.tick() > 60);
            Field.Racer late = field.add(Field.FAR, GAME.withSeatSetup(0, new Race.Shoes(100)), mode, OPEN);
            late.pad = Race.Pad.RUN;
            field.runUntil(() -> first.x(1).signum() > 0);
            assertThat(first.x(1)).isGreaterThan(Fix.of(100));

            Field.Racer watcher =
                    field.add(Field.NEAR, GAME.withPlayers(0), thin ? Match::thin : Match::spectate, OPEN);
            field.runUntil(() -> watcher.tick() > first.tick() - 5);
            assertThat(shoes(watcher, 1)).isEqualTo(100);
            late.leave();
            field.run(500);
            field.add(Field.NEAR, GAME, mode, OPEN);
            field.run(8000);

            assertThat(List.of(shoes(first, 1), shoes(watcher, 1))).containsOnly(0);
            assertThat(field.events).noneMatch(RelayEvent.Desynced.class::isInstance);
        }
        assertThat(Replay.of(field.replays.getFirst().toByteArray())
                        .verify(GAME)
                        .matches())
                .isTrue();
    }

    @Test
    void aChangedSetupRollsBackAndLoadsAsIfTheWorldHadBegunWithIt() {
        TickInput change = TickInput.NONE.withSeatSetups(2, List.of(new Race.Shoes(7)));
        try (RaceWorld world = RaceWorld.create(1, GAME.world());
                Snapshot before = world.snapshot();
                RaceWorld born = RaceWorld.create(
                        1,
                        GAME.world()
                                .withSeatSetups(Stream.of(0, 0, 7, 0)
                                        .map(Race.Shoes::new)
                                        .toList()))) {
            world.step(change);
            born.step();
            assertThat(world.checksum()).isEqualTo(born.checksum());
            byte[] save = world.toBytes();

            world.restore(before);
            assertThat(world.constant(Race.Shoes.class, 2).bonus()).isZero();
            world.load(save);
            assertThat(world.constant(Race.Shoes.class, 2).bonus()).isEqualTo(7);
            assertThat(before.constant(Race.Shoes.class, 2).bonus()).isZero();
        }
    }

    @Test
    void aLocalPlayerJoinsAndLeavesWithoutDisturbingTheOthers() {
        try (Field field = new Field(RelayOptions.DEFAULT)) {
            Field.Racer couch = field.add(
                    Field.FAR.withLoss(0.1, 1).withReordering(0.2),
                    GAME,
                    Match::rollback,
                    OPEN.withLateInput(LateInput.WAIT, 0));
            List<ConfirmedTick> ticks = new ArrayList<>();
            couch.match.onConfirmedTick(ticks::add);
            couch.pad = Race.Pad.RUN;
            field.runUntil(() -> couch.tick() > 30);
            couch.match.addPlayer(OptionalInt.of(2), new Race.Shoes(5));
            couch.match.addPlayer(OptionalInt.of(2));
            couch.match.addPlayer(OptionalInt.empty());
            field.runUntil(() -> couch.match.seats().size() == 3);
            couch.match.send(1, new Race.Cheer());
            couch.match.removePlayer(2);
            couch.match.send(1, new Race.Cheer());
            field.run(100);
            couch.match.send(1, new Race.Cheer());
            field.run(4000);

            assertThat(couch.match.seats()).containsExactly(0, 1);
            assertThat(couch.heard(Notice.Denied.class)).containsExactly(new Notice.Denied("Seat 2 is not free"));
            assertThat(ticks.subList(20, ticks.size()))
                    .allMatch(tick -> tick.input().input(0).equals(Race.Pad.RUN));
            assertThat(ticks.stream().map(tick -> tick.input().status(2)))
                    .contains(SeatStatus.PRESENT)
                    .endsWith(SeatStatus.ABSENT);
            assertThat(shoes(couch, 2)).isEqualTo(5);
            assertThat(couch.<Integer>read(view -> RunnerView.of(view.current(), Race.runner(view.current(), 1))
                            .cheers()))
                    .isEqualTo(3);
        }
    }

    @Test
    void aTickSourceIsAskedOnceForEachTickAndPlayersComeAndGoOffline() {
        List<String> asked = new ArrayList<>();
        try (Match match = Match.offline(
                GAME.withSeats(1).withTickInput((seat, tick) -> {
                    asked.add(seat + "@" + tick);
                    return null;
                }),
                1)) {
            match.advance(0);
            match.advance(70_000_000);
            match.addPlayer(OptionalInt.empty(), new Race.Shoes(2));
            match.removePlayer(1);
            match.pause(true);
            match.step();
            match.advance(1_000_000_000);

            assertThat(asked).containsExactly("1@1", "1@2", "0@3");
            try (View view = match.view()) {
                assertThat(view.current().constant(Race.Shoes.class, 0).bonus()).isEqualTo(2);
            }
        }
    }

    private static int shoes(Field.Racer racer, int seat) {
        return racer.read(
                view -> view.confirmed().constant(Race.Shoes.class, seat).bonus());
    }
}
