package dev.shoal.trial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.client.ClientOptions;
import dev.shoal.client.RelayClient;
import dev.shoal.client.Transport;
import dev.shoal.link.RoomOptions;
import dev.shoal.match.ConfirmedTick;
import dev.shoal.match.Match;
import dev.shoal.match.MatchOptions;
import dev.shoal.match.Notice;
import dev.shoal.match.Progress;
import dev.shoal.match.Status;
import dev.shoal.world.SeatStatus;
import dev.shoal.world.WorldOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;

/** Clients of one room over real sockets, advanced in turn by the test's thread. */
final class Table implements AutoCloseable {
    final List<Player> players = new ArrayList<>();
    private final MatchOptions game;
    private final RoomOptions room;

    static final class Player {
        final RelayClient client;
        final Match match;
        final NavigableMap<Long, ConfirmedTick> ticks = new TreeMap<>();
        final List<Notice> notices = new ArrayList<>();
        Status status = Status.CONNECTING;

        Player(RelayClient client, Match match) {
            this.client = client;
            this.match = match;
            match.onConfirmedTick(tick -> ticks.put(tick.tick(), tick));
        }

        long confirmed() {
            return ticks.isEmpty() ? 0 : ticks.lastKey();
        }
    }

    Table(int seats, RoomOptions room) {
        SplittableRandom random = new SplittableRandom(1);
        game = MatchOptions.of(TallyWorld.GAME)
                .withWorld(WorldOptions.DEFAULT.withSeats(seats))
                .withInput(_ -> new Tally.Pad(random.nextLong(), random.nextLong()));
        this.room = room;
    }

    Table(int seats) {
        this(seats, RoomOptions.named("table"));
    }

    Player join(String address, Transport only) {
        return join(address, ClientOptions.DEFAULT.withOnly(only), UnaryOperator.identity());
    }

    Player join(String address, ClientOptions options) {
        return join(address, options, UnaryOperator.identity());
    }

    Player join(String address, ClientOptions options, UnaryOperator<MatchOptions> change) {
        RelayClient client = RelayClient.to(address, options);
        players.add(new Player(client, Match.rollback(change.apply(game), client, room)));
        return players.getLast();
    }

    /** The limit only keeps a broken build from hanging. */
    void runUntil(BooleanSupplier done) {
        long start = System.nanoTime();
        while (!done.getAsBoolean()) {
            if (System.nanoTime() - start > TimeUnit.SECONDS.toNanos(90)) {
                throw new AssertionError("Stuck: "
                        + players.stream()
                                .map(player ->
                                        player.status + " at " + player.confirmed() + " " + player.match.ending())
                                .toList());
            }
            for (Player player : players) {
                Progress progress = player.match.advance(System.nanoTime());
                player.status = progress.status();
                player.notices.addAll(progress.notices());
            }
            LockSupport.parkNanos(4_000_000);
        }
    }

    /** Until the input of every seat has come in a new tick, which all clients then agree on. */
    void playOn() {
        Player first = players.getFirst();
        long since = players.stream().mapToLong(Player::confirmed).max().orElseThrow() + 15;
        runUntil(() -> players.stream()
                .allMatch(player -> !player.match.seats().isEmpty()
                        && player.match.seats().stream()
                                .allMatch(seat -> first.ticks.tailMap(since).values().stream()
                                        .anyMatch(tick -> tick.input().status(seat) == SeatStatus.PRESENT))));
        long tick = players.stream().mapToLong(Player::confirmed).max().orElseThrow() + 1;
        runUntil(() -> players.stream().allMatch(player -> player.confirmed() >= tick));
        assertThat(players).allSatisfy(player -> {
            assertThat(player.notices).noneMatch(Notice.Desynced.class::isInstance);
            assertThat(player.ticks.get(tick).checksum())
                    .isEqualTo(first.ticks.get(tick).checksum());
        });
    }

    Notice.Ended endOf(Player player) {
        runUntil(() -> player.status == Status.ENDED);
        return player.match.ending().orElseThrow();
    }

    @Override
    public void close() {
        players.forEach(player -> player.match.close());
        players.forEach(player -> player.client.close());
        players.clear();
    }
}
