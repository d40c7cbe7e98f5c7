package dev.shoal.bench.relay;

import dev.shoal.client.ClientOptions;
import dev.shoal.client.RelayClient;
import dev.shoal.client.Transport;
import dev.shoal.link.ClientLink;
import dev.shoal.link.RoomOptions;
import dev.shoal.match.Match;
import dev.shoal.match.MatchOptions;
import dev.shoal.match.Status;
import dev.shoal.world.SeatStatus;
import dev.shoal.world.WorldOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;

/** Whole matches, with checksums, whose players change all four bytes of their input five times a second. */
final class MatchLoad implements Load {
    private static final int FRAMES_PER_CHANGE = FRAMES_PER_SECOND / 5;

    private final RelayClient relay;
    private final List<Match> matches = new ArrayList<>();
    private final List<Tap> taps = new ArrayList<>();
    private final int[] frames;
    private long inputs;

    MatchLoad(String address, int clients, int perRoom) {
        relay = RelayClient.to(address, ClientOptions.DEFAULT.withOnly(Transport.QUIC));
        frames = new SplittableRandom(1).ints(clients, 0, FRAMES_PER_CHANGE).toArray();
        for (int each = 0; each < clients; each++) {
            int client = each;
            long salt = (long) Objects.hash(address, client) << 32;
            MatchOptions game = MatchOptions.of(SticksWorld.GAME)
                    .withWorld(WorldOptions.DEFAULT.withSeats(perRoom).withSimd(false))
                    .withInput(_ ->
                            new Sticks.Pad(new SplittableRandom(salt | frames[client] / FRAMES_PER_CHANGE).nextInt()));
            Match match = Match.lockstep(game, () -> tap(relay.dial()), RoomOptions.named("room " + client / perRoom));
            match.onConfirmedTick(
                    tick -> inputs += tick.input().status(match.seats().getFirst()) == SeatStatus.PRESENT ? 1 : 0);
            matches.add(match);
        }
    }

    @Override
    public void frame(int client, long now) {
        frames[client]++;
        Match match = matches.get(client);
        if (match.advance(now).status() == Status.ENDED) {
            throw new IllegalStateException(match.ending().orElseThrow().detail());
        }
    }

    /** Only those that came in time count. */
    @Override
    public long inputs() {
        return inputs;
    }

    long receivedBytes() {
        return taps.stream().mapToLong(tap -> tap.receivedBytes).sum();
    }

    /** The links so far. Polling one between frames times its messages finely, and loses none. */
    List<Tap> taps() {
        return taps;
    }

    @Override
    public void close() {
        matches.forEach(Match::close);
        relay.close();
    }

    private Tap tap(ClientLink link) {
        taps.add(new Tap(link));
        return taps.getLast();
    }
}
