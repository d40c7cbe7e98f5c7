package dev.shoal.trial.spies;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.shoal.link.Cause;
import dev.shoal.link.RoomOptions;
import dev.shoal.match.Match;
import dev.shoal.match.MatchOptions;
import dev.shoal.match.Notice;
import dev.shoal.match.Progress;
import dev.shoal.match.Replay;
import dev.shoal.match.Status;
import dev.shoal.math.Fix;
import dev.shoal.relay.RelayEvent;
import dev.shoal.relay.RelayOptions;
import dev.shoal.relay.Sight;
import dev.shoal.relay.ThinOptions;
import dev.shoal.testing.Conditions;
import dev.shoal.testing.Host;
import dev.shoal.testing.SimulatedNetwork;
import dev.shoal.view.Track;
import dev.shoal.view.View;
import dev.shoal.wire.ForwardingLink;
import dev.shoal.wire.MessageCodec;
import dev.shoal.wire.WireMessage;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.WorldOptions;
import dev.shoal.world.WorldState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ThinTest {
    private static final long STEP_NANOS = 5_000_000;
    private static final MatchOptions GAME =
            MatchOptions.of(SpiesWorld.GAME).withWorld(WorldOptions.DEFAULT.withSeats(2));
    private static final Conditions NEAR = Conditions.PERFECT.withLatency(20, 0);
    private static final Conditions BAD = Conditions.PERFECT
            .withLatency(100, 40)
            .withLoss(0.25, 2)
            .withDuplicates(0.1)
            .withReordering(0.1);
    private static final Sight OWN = (state, seat) -> entity ->
            !state.has(entity, Spies.Agent.class) || AgentView.of(state, entity).seat() == seat;
    private static final ThinOptions SERVER = ThinOptions.of(GAME).withSeed(1);

    private final List<Runnable> closers = new ArrayList<>();
    private final List<Player> players = new ArrayList<>();
    private final List<RelayEvent> log = new ArrayList<>();
    private RoomOptions room = RoomOptions.named("embassy");
    private SimulatedNetwork network;

    @AfterEach
    void close() {
        closers.reversed().forEach(Runnable::run);
    }

    /** If the bytes are the same whatever is hidden, then nothing of it is in them, in any encoding. */
    @Test
    void nothingOfAHiddenEntityOrOfTheSeedReachesTheWire() {
        List<String> bytes = heardByFirstSeat(SERVER.withSight(OWN), 1);
        assertThat(bytes).hasSizeGreaterThan(50);
        assertThat(heardByFirstSeat(SERVER.withSight(OWN).withSeed(2), -1)).isEqualTo(bytes);
        assertThat(heardByFirstSeat(SERVER.withSeed(2), 1))
                .isEqualTo(heardByFirstSeat(SERVER, 1))
                .isNotEqualTo(heardByFirstSeat(SERVER, -1));
    }

    @Test
    void referencesToWhatIsHiddenAreBlankAndEventsAboutItNeverCome() {
        Player first = begin(SERVER.withSight(OWN), NEAR);
        run(3000);
        try (View view = first.match.view()) {
            WorldState state = view.current();
            assertThat(state.query(Filter.ALL)).hasSize(1);
            Entity own = agentOf(state, 0);
            Spies.Agent agent = AgentView.of(state, own).get();
            assertThat(agent.shadows()).isEqualTo(Entity.NONE);
            assertThat(agent.trail()).containsExactly(own, Entity.NONE);
            assertThat(agent.dossiers()).containsOnlyKeys(own);
            assertThat(agent.cover()).isEqualTo(new Spies.Cover.Guest(Entity.NONE, "x"));
            assertThat(agent.cipher()).isZero();
            assertThat(agent.luck().state()).isZero();
            assertThat(state.has(own, Spies.Traitor.class)).isFalse();
            assertThat(BoardView.of(state).wanted()).isEqualTo(Entity.NONE);
            assertThat(first.heard(Spies.Rumour.class)).isNotEmpty().containsOnly(new Spies.Rumour(own));
            assertThat(first.heard(Spies.Whistle.class)).isNotEmpty().allMatch(whistle -> whistle.seat() == 0);
        }
        run(50_000);
        assertThat(first.heard(Spies.Farewell.class)).containsExactly(new Spies.Farewell(0));
        assertThat(first.heard(Spies.Obituary.class)).isEmpty();
        Player allSeeing = begin(SERVER, NEAR);
        run(53_000);
        assertThat(allSeeing.heard(Spies.Obituary.class)).hasSize(2);
    }

    @Test
    void aSightCanWithholdAnEventByItsValue() {
        Player first = begin(
                SERVER.withSight(new Sight() {
                    @Override
                    public Predicate<Entity> of(WorldState state, int seat) {
                        return _ -> true;
                    }

                    @Override
                    public boolean hears(WorldState state, int seat, Object event) {
                        return !(event instanceof Spies.Rumour);
                    }
                }),
                NEAR);
        run(3000);
        assertThat(first.heard(Spies.Whistle.class)).isNotEmpty();
        assertThat(first.heard(Spies.Rumour.class)).isEmpty();
    }

    @Test
    void onlyThinClientsGetIntoAThinRoomAndTheOtherWayRound() {
        Player first = begin(SERVER, NEAR);
        Host host = network.addHost(NEAR);
        try (Match spy = Match.spectate(GAME, host, room);
                SimulatedNetwork plain = new SimulatedNetwork(1, RelayOptions.DEFAULT);
                Match lost = Match.thin(GAME, plain.addHost(NEAR), room)) {
            for (int step = 0; step < 100; step++) {
                run(5);
                plain.advance(STEP_NANOS);
                spy.advance(host.nowNanos());
                lost.advance(plain.nowNanos());
            }
            assertThat(List.of(spy, lost))
                    .allMatch(match -> match.ending().orElseThrow().cause() == Cause.MODE && match.view() == null);
        }
        assertThat(first.match.ending()).isEmpty();
    }

    @Test
    void underLossEachEventComesOnceAndTheLastStateIsTheServersRounded() {
        room = room.withLastTick(901);
        Map<Long, Fix> truth = new HashMap<>();
        Player first = begin(
                SERVER.withSight((state, _) -> {
                    truth.put(
                            state.tick(),
                            AgentView.of(state, agentOf(state, 0)).at().x());
                    return _ -> true;
                }),
                BAD);
        first.step = -1;
        run(20_000);
        assertThat(first.status).isEqualTo(Status.FINISHED);
        assertThat(first.heard(Spies.Whistle.class).stream()
                        .filter(whistle -> whistle.seat() == 1)
                        .map(Spies.Whistle::tick)
                        .toList())
                .doesNotHaveDuplicates()
                .isSorted()
                .hasSizeGreaterThan(900 / 7 * 9 / 10);
        try (View view = first.match.view()) {
            assertThat(view.current().tick()).isEqualTo(901);
            assertThat(view.blend()).isOne();
            assertThat(AgentView.of(view.current(), agentOf(view.current(), 0))
                            .at()
                            .x())
                    .isEqualTo(Fix.ratio(truth.get(901L).times(16).round(), 16))
                    .isLessThan(Fix.of(-50));
        }
    }

    @Test
    void theBufferGrowsOnABadLinkAndShrinksOnAGoodOne() {
        Player first = begin(SERVER, NEAR);
        run(10_000);
        double near = lagTicks(first);
        first.host.change(NEAR.withLatency(20, 120));
        run(10_000);
        double jittery = lagTicks(first);
        first.guessedFrames = 0;
        run(10_000);
        assertThat(first.guessedFrames).isLessThan(50);
        first.host.change(NEAR);
        run(15_000);
        assertThat(near).isBetween(4.0, 9.0);
        assertThat(jittery).isGreaterThan(near + 3);
        assertThat(lagTicks(first)).isCloseTo(near, within(1.5));
    }

    @Test
    void motionIsEvenBetweenUpdatesAndGoesOnOnlyBrieflyWithoutThem() {
        Player first = begin(SERVER, NEAR);
        first.step = 1;
        run(8000);
        Track track = new Track(Filter.ALL, AgentView.AT);
        float perFrame = Spies.STEP.toFloat() * Spies.RATE / 100;
        for (int frame = 0; frame < 100; frame++) {
            float before = xOf(first, track);
            run(10);
            assertThat(xOf(first, track) - before).isCloseTo(perFrame, within(perFrame / 4));
        }
        first.host.cut(false, true);
        run(1000);
        float stopped = xOf(first, track);
        run(1000);
        assertThat(first.status).isEqualTo(Status.STALLED);
        assertThat(xOf(first, track)).isEqualTo(stopped);
        try (View view = first.match.view()) {
            assertThat(view.seconds() - (double) view.current().tick() / Spies.RATE)
                    .isCloseTo(0.15, within(0.001));
            assertThat(stopped
                            - AgentView.of(view.current(), agentOf(view.current(), 0))
                                    .at()
                                    .x()
                                    .toFloat())
                    .isCloseTo(15 * perFrame, within(0.2f));
        }
        first.host.cut(false, false);
        run(3000);
        assertThat(first.status).isEqualTo(Status.RUNNING);
    }

    @Test
    void theServerRepeatsALatePlayersInputForASecond() {
        begin(SERVER, NEAR);
        Player second = players.getLast();
        second.step = 1;
        run(4000);
        Fix before = xOf(players.getFirst(), 1);
        second.host.cut(true, false);
        run(3000);
        assertThat(xOf(players.getFirst(), 1)
                        .minus(before)
                        .dividedBy(Spies.STEP)
                        .round())
                .isBetween(60L, 75L);
    }

    @ParameterizedTest
    @ValueSource(ints = {300, 30_000})
    @Tag("slow")
    void aStateBeyondADatagramOrAMessageArrivesAlsoAfterANewLink(int extras) {
        Player first = begin(SERVER.withUpdatesPerSecond(4), NEAR.withLoss(0.1, 1));
        run(2000);
        first.match.send(0, new Spies.Hire(extras));
        run(2000);
        long whole = first.host.receivedBytes();
        run(1000);
        assertThat(first.host.receivedBytes() - whole).isLessThan(500);
        first.host.breakLink();
        run(3000);
        try (View view = first.match.view();
                View other = players.getLast().match.view()) {
            assertThat(view.current().query(Filter.of(Spies.Extra.class)).count())
                    .isEqualTo(extras);
            assertThat(faces(view)).isEqualTo(faces(other));
            assertThat(first.status).isEqualTo(Status.RUNNING);
        }
    }

    @Test
    void aPauseIsShownAtItsTick() {
        Player first = begin(SERVER, BAD);
        run(4000);
        first.match.pause(true);
        run(4000);
        assertThat(players).allSatisfy(player -> {
            assertThat(player.status).isEqualTo(Status.PAUSED);
            try (View view = player.match.view()) {
                assertThat(player.notices)
                        .containsOnlyOnce(new Notice.Paused(view.current().tick(), 0));
            }
        });
        first.match.pause(false);
        run(4000);
        assertThat(first.status).isEqualTo(Status.RUNNING);
    }

    @Test
    void recentTicksPlayAgainWithTheirEventsButCannotBeWritten() {
        Player first = begin(SERVER, NEAR);
        run(5000);
        Replay recent = first.match.recent(60);
        List<Long> ticks = new ArrayList<>();
        try (Match cam = Match.replay(GAME, recent)) {
            cam.onConfirmedEvent(Spies.Whistle.class, whistle -> ticks.add(whistle.tick()));
            cam.seek(recent.lastTick() - 56);
            long now = 0;
            while (cam.advance(now).status() != Status.FINISHED) {
                now += STEP_NANOS;
            }
            assertThat(now / 1e9).isCloseTo(56.0 / Spies.RATE, within(0.01));
        }
        assertThat(ticks).hasSize(2 * 56 / 7);
        assertThatIllegalStateException().isThrownBy(recent::toBytes).withMessageContaining("only be watched");
        assertThatIllegalStateException()
                .isThrownBy(() -> first.match.takeOver(GAME, 0))
                .withMessageContaining("thin client");
    }

    @Test
    void aSightThatThrowsEndsItsRoomAndTellsOnlyTheServer() {
        Player first = begin(SERVER.withSight((state, _) -> _ -> 1 / (state.tick() < 30 ? 1 : 0) > 0), NEAR);
        run(3000);
        assertThat(first.match.ending().orElseThrow().detail()).isEqualTo("The game failed on the server");
        assertThat(log)
                .anyMatch(event -> event instanceof RelayEvent.GameFailed failed
                        && failed.failure() instanceof ArithmeticException);
    }

    @Test
    void aDamagedUpdateAtWorstEndsTheMatch() {
        int refused = 0;
        for (int seed = 0; seed < 100; seed++) {
            Player first = begin(SERVER, NEAR);
            SplittableRandom random = new SplittableRandom(seed);
            first.tap = bytes -> {
                if (MessageCodec.decode(bytes) instanceof WireMessage.Changes && random.nextInt(4) == 0) {
                    bytes[random.nextInt(1, bytes.length)] ^= (byte) (1 << random.nextInt(8));
                }
            };
            run(1600);
            refused += first.match.ending().filter(end -> end.cause() == Cause.BAD_MESSAGE).stream()
                                    .count()
                            > 0
                    ? 1
                    : 0;
        }
        assertThat(refused).isPositive();
    }

    private List<String> heardByFirstSeat(ThinOptions server, int otherStep) {
        List<String> heard = new ArrayList<>();
        Player first = begin(server, NEAR);
        first.tap = bytes -> heard.add(HexFormat.of().formatHex(bytes));
        first.step = 1;
        players.getLast().step = otherStep;
        run(4000);
        return heard;
    }

    /** Returns the player of the first seat. */
    private Player begin(ThinOptions server, Conditions link) {
        close();
        closers.clear();
        players.clear();
        network = new SimulatedNetwork(
                1, RelayOptions.DEFAULT.withThinClients(server).withListener(log::add));
        closers.add(network::close);
        players.add(new Player(link));
        while (players.getFirst().match.seats().isEmpty()) {
            run(10);
        }
        players.add(new Player(NEAR));
        return players.getFirst();
    }

    private void run(long millis) {
        for (long end = network.nowNanos() + millis * 1_000_000; network.nowNanos() < end; ) {
            network.advance(STEP_NANOS);
            if (network.nowNanos() % (2 * STEP_NANOS) == 0) {
                players.forEach(Player::advance);
            }
        }
    }

    /** Behind the server, whose first tick comes about a second in. */
    private double lagTicks(Player player) {
        try (View view = player.match.view()) {
            return (network.nowNanos() / 1e9 - 1.06 - view.seconds()) * Spies.RATE;
        }
    }

    private static List<Long> faces(View view) {
        List<Long> faces = new ArrayList<>();
        view.current()
                .query(Filter.of(Spies.Extra.class))
                .forEach(extra -> faces.add(ExtraView.of(view.current(), extra).face()));
        return faces;
    }

    private static float xOf(Player player, Track track) {
        try (View view = player.match.view()) {
            track.update(view);
            return track.values()[0];
        }
    }

    private static Fix xOf(Player player, int seat) {
        try (View view = player.match.view()) {
            return AgentView.of(view.current(), agentOf(view.current(), seat))
                    .at()
                    .x();
        }
    }

    private static Entity agentOf(WorldState state, int seat) {
        return StreamSupport.stream(state.query(Filter.of(Spies.Agent.class)).spliterator(), false)
                .filter(entity -> AgentView.of(state, entity).seat() == seat)
                .findFirst()
                .orElseThrow();
    }

    private final class Player {
        final Host host;
        final Match match;
        final List<Object> events = new ArrayList<>();
        final List<Notice> notices = new ArrayList<>();
        Consumer<byte[]> tap = _ -> {};
        Status status;
        int step;
        int guessedFrames;

        Player(Conditions link) {
            host = network.addHost(link);
            match = Match.thin(
                    GAME.withInput(_ -> new Spies.Pad(step)),
                    () -> new ForwardingLink(host.dial()) {
                        @Override
                        public byte[] poll() {
                            byte[] bytes = super.poll();
                            Optional.ofNullable(bytes).ifPresent(tap);
                            return bytes;
                        }
                    },
                    room);
            Stream.of(Spies.Whistle.class, Spies.Rumour.class, Spies.Farewell.class, Spies.Obituary.class)
                    .forEach(type -> match.onConfirmedEvent(type, emitted -> events.add(emitted.event())));
            closers.add(match::close);
        }

        void advance() {
            Progress progress = match.advance(host.nowNanos());
            status = progress.status();
            notices.addAll(progress.notices());
            try (View view = match.view()) {
                guessedFrames += view != null && view.blend() > 1 ? 1 : 0;
            }
        }

        <T> List<T> heard(Class<T> type) {
            return events.stream().filter(type::isInstance).map(type::cast).toList();
        }
    }
}
