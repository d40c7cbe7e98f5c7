package dev.shoal.soak;

import static java.util.Objects.requireNonNullElse;

import dev.shoal.link.Dialer;
import dev.shoal.link.LateInput;
import dev.shoal.link.RoomOptions;
import dev.shoal.match.MatchOptions;
import dev.shoal.match.Notice;
import dev.shoal.match.Replay;
import dev.shoal.relay.RelayOptions;
import dev.shoal.relay.ThinOptions;
import dev.shoal.testing.Conditions;
import dev.shoal.testing.Host;
import dev.shoal.testing.SimulatedNetwork;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One random match. All of it follows from the seed. */
final class Trial {
    private static final long MILLISECOND = 1_000_000;
    private static final long SECOND = 1000 * MILLISECOND;
    private static final long STEP_NANOS = 5 * MILLISECOND;
    /** After the network has healed, a match has this long to finish. */
    private static final long RECOVERY_NANOS = 90 * SECOND;

    /** Their save takes more than one slice. */
    private static final int STONES = 7000;

    /** A slow join lasts from one to two minutes, and its match goes on for longer. */
    private static final int SLOW_JOIN_SECONDS = 130;

    private final long seed;
    private final Sport sport;
    private final SplittableRandom random;

    /** Null unless the clients are thin. */
    private final @Nullable Lookout lookout;

    private final UnaryOperator<Dialer> tampering;
    private final List<Peer> peers = new ArrayList<>();

    /** How a match ended. */
    enum Result {
        AGREED,
        DESYNC,
        STUCK
    }

    /** The counts show how much the match put to the test. */
    record Outcome(
            long seed,
            Result result,
            String detail,
            int rolledBackTicks,
            int restores,
            int errors,
            boolean hadResult,
            int lateSetups) {}

    /** {@code tampering} wraps the first client's way to the relay, so that a test can plant a fault. */
    Trial(Sport sport, boolean thin, long seed, UnaryOperator<Dialer> tampering) {
        lookout = thin ? new Lookout(sport) : null;
        this.sport = sport;
        this.seed = seed;
        this.tampering = tampering;
        random = new SplittableRandom(seed);
    }

    /** Of skirmishes that clients compute, one in ten has a large state. A tenth of those are slow joins. */
    Outcome run() {
        boolean large = sport == Sport.SKIRMISH && lookout == null && Math.floorMod(seed, 10) == 3;
        try {
            return large && Math.floorMod(seed, 100) == 33 ? runSlowJoin() : runUnderFaults(large ? STONES : 0);
        } finally {
            peers.forEach(Peer::close);
        }
    }

    /** A player joins over a link, its own or the donor's, on which the snapshot takes over a minute. */
    private Outcome runSlowJoin() {
        MatchOptions game = MatchOptions.of(sport.game()).withWorld(sport.options(2, seed));
        RoomOptions room = RoomOptions.named("soak")
                .withSeed(seed)
                .withPlayersToStart(1)
                .withChecksums(random.nextInt(4) > 0)
                .withLastTick((long) SLOW_JOIN_SECONDS * Skirmish.TICKS_PER_SECOND);
        try (SimulatedNetwork network =
                new SimulatedNetwork(random.nextLong(), RelayOptions.DEFAULT.withTailSeconds(0))) {
            Peer observer = observe(network, room, game);
            int slow = random.nextInt(2);
            for (int client = 0; client < 2; client++) {
                Host host = network.addHost(Conditions.PERFECT
                        .withLatency(random.nextInt(100), random.nextInt(20))
                        .withLoss(random.nextDouble(0.03), 1)
                        .withDatagrams(random.nextBoolean())
                        .withBytesPerSecond(client == slow ? random.nextLong(6000, 8000) : Long.MAX_VALUE));
                peers.add(new Peer(sport, null, host, host, room, game, 1, 6 * SECOND * client, random.split()));
            }
            peers.getFirst().scatter(5 * STONES / 2);
            Peer joiner = peers.getLast();
            peers.add(observer);
            while (network.nowNanos() < 2 * SLOW_JOIN_SECONDS * SECOND && !isOver()) {
                network.advance(4 * STEP_NANOS);
                peers.forEach(peer -> peer.advance(network.nowNanos()));
            }
            if (joiner.notes.restores != 1) {
                joiner.notes.faults.add("a slow join took " + joiner.notes.restores + " snapshots");
            }
            return judge(game, observer);
        }
    }

    private Outcome runUnderFaults(int stones) {
        int[] players = IntStream.range(0, random.nextInt(2, 9))
                .map(client -> client > 1 && random.nextInt(5) == 0 ? 0 : 1 + random.nextInt(5) / 4)
                .toArray();
        // Those for whom the game has no seat watch.
        for (int client = 0, free = sport.maxSeats; client < players.length; free -= players[client++]) {
            players[client] = Math.min(free, players[client]);
        }
        int early = random.nextInt(1, players.length + 1);
        int taken = IntStream.of(players).sum();
        boolean hasSpare = taken < sport.maxSeats && lookout == null;
        boolean asksForSeats = random.nextBoolean();
        MatchOptions game = MatchOptions.of(sport.game()).withWorld(sport.options(hasSpare ? taken + 1 : taken, seed));
        RoomOptions room = randomRoom()
                .withPlayersToStart(IntStream.of(players).limit(early).sum());
        RelayOptions relay = RelayOptions.DEFAULT.withTailSeconds(random.nextInt(4));
        if (lookout != null) {
            relay = relay.withThinClients(
                    ThinOptions.of(sport.prediction().map(game::withPrediction).orElse(game))
                            .withSight(lookout)
                            .withSeed(seed)
                            .withUpdatesPerSecond(random.nextInt(5, 31)));
        }
        long faultNanos = random.nextLong(4, 16) * SECOND;
        try (SimulatedNetwork network =
                new SimulatedNetwork(random.nextLong(), random.nextInt(8) == 0 ? relay.withReferee(game) : relay)) {
            Peer observer = observe(network, room, game);
            for (int client = 0; client < players.length; client++) {
                Host host = network.addHost(randomConditions());
                long joinsAt = random.nextLong(client < early ? SECOND : faultNanos);
                peers.add(new Peer(
                        sport,
                        lookout,
                        host,
                        client == 0 ? tampering.apply(host) : host,
                        room,
                        game,
                        players[client],
                        joinsAt,
                        random.split()));
                if (asksForSeats && players[client] > 0) {
                    peers.getLast()
                            .askFor(taken
                                    - IntStream.of(players).limit(client + 1L).sum());
                }
                peers.getLast().allowSpareSeat(hasSpare ? taken : -1);
            }
            peers.getFirst().scatter(stones);
            peers.add(observer);
            play(network, faultNanos);
            return judge(game, observer);
        }
    }

    /** A spectator that suffers nothing, so it sees every tick's input. */
    private Peer observe(SimulatedNetwork network, RoomOptions room, MatchOptions game) {
        Host clean = network.addHost(Conditions.PERFECT);
        return new Peer(sport, lookout, clean, clean, room, game.withHistorySeconds(60), 0, 0, random.split());
    }

    private boolean isOver() {
        return peers.stream().allMatch(Peer::isDone);
    }

    private void play(SimulatedNetwork network, long faultNanos) {
        while (network.nowNanos() < faultNanos + RECOVERY_NANOS && !isOver()) {
            network.advance(STEP_NANOS);
            long now = network.nowNanos();
            if (now < faultNanos && random.nextInt(150) == 0) {
                int victim = random.nextInt(peers.size() - 1);
                peers.get(victim).suffer(now, victim > 0);
            } else if (now >= faultNanos && now % SECOND == 0) {
                peers.forEach(Peer::heal);
            }
            peers.forEach(peer -> peer.advance(now));
        }
    }

    private Outcome judge(MatchOptions game, Peer observer) {
        Optional<Notice.Ended> ended = peers.stream()
                .flatMap(peer -> Stream.ofNullable(peer.notes.ending))
                .findFirst();
        Audit audit = new Audit(sport, seed, requireNonNullElse(observer.opening, game.world()), observer.notes.ticks);
        if (peers.stream().anyMatch(peer -> peer.hasFinished() && !peer.notes.results.equals(observer.notes.results))) {
            observer.notes.faults.add("the peers have different results");
        }
        peers.forEach(peer -> audit.check(peer.notes, lookout == null));
        boolean finished = ended.isEmpty() && isOver();
        if (finished && lookout == null) {
            Replay replay = observer.match().recent(Integer.MAX_VALUE);
            audit.check(game, replay, random.nextLong(replay.firstTick(), replay.lastTick() + 1));
        }
        boolean alarm = peers.stream().anyMatch(peer -> !peer.notes.faults.isEmpty());
        Result result =
                !finished && !alarm ? Result.STUCK : audit.firstFault().isPresent() ? Result.DESYNC : Result.AGREED;
        return new Outcome(
                seed,
                result,
                result == Result.STUCK
                        ? ended.map(Notice.Ended::detail).orElse(peers.toString())
                        : audit.firstFault().orElse(""),
                peers.stream().mapToInt(peer -> peer.notes.rolledBackTicks).sum(),
                peers.stream().mapToInt(peer -> peer.notes.restores).sum(),
                peers.stream().mapToInt(peer -> peer.notes.errors).sum(),
                !observer.notes.results.isEmpty(),
                observer.notes.ticks.stream()
                        .mapToInt(tick -> tick.input().seatSetups().size())
                        .sum());
    }

    private RoomOptions randomRoom() {
        return RoomOptions.named("soak")
                .withSeed(seed)
                .withLastTick(random.nextInt(60, 300))
                .withLateInput(random.nextBoolean() ? LateInput.WAIT : LateInput.REPLACE, random.nextInt(100))
                .withIdleSeconds(random.nextInt(3))
                .withBotSeconds(random.nextInt(4))
                .withSpeedChanges(true);
    }

    /** Up to 30% loss each way and round trips of 500 ms before jitter. One link in four has both at their worst. */
    private Conditions randomConditions() {
        boolean worst = random.nextInt(4) == 0;
        return Conditions.PERFECT
                .withLatency(worst ? 250 : random.nextInt(251), random.nextInt(40))
                .withLoss(worst ? 0.3 : random.nextDouble(0.3), random.nextInt(1, 6))
                .withDuplicates(random.nextDouble(0.1))
                .withReordering(random.nextDouble(0.1))
                .withBytesPerSecond(random.nextInt(4) == 0 ? random.nextLong(5000, 50_000) : Long.MAX_VALUE)
                .withDrift(random.nextInt(-5000, 5001))
                .withDatagrams(random.nextInt(6) > 0);
    }
}
