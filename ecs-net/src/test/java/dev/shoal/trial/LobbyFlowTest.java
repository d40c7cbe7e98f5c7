package dev.shoal.trial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.bounds.TokenBucket;
import dev.shoal.client.LobbyClient;
import dev.shoal.client.Login;
import dev.shoal.client.Seat;
import dev.shoal.client.Wish;
import dev.shoal.directory.Directory;
import dev.shoal.link.RoomOptions;
import dev.shoal.match.Match;
import dev.shoal.match.MatchOptions;
import dev.shoal.relay.RoomTerms;
import dev.shoal.server.FinishedMatch;
import dev.shoal.server.FleetOptions;
import dev.shoal.server.LobbyOptions;
import dev.shoal.server.LobbyServer;
import dev.shoal.server.RelayServer;
import dev.shoal.server.ServerOptions;
import dev.shoal.server.TicketKeys;
import java.io.IOException;
import java.security.KeyPair;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class LobbyFlowTest {
    private final Directory directory = Directory.inMemory();
    private final KeyPair keys = TicketKeys.generate();
    private final LobbyOptions plain = LobbyOptions.of(directory, keys.getPrivate());
    private final LoopbackFleet fleet = new LoopbackFleet();
    private final List<Match> matches = new ArrayList<>();

    @AfterEach
    void close() {
        fleet.close();
    }

    @Test
    @Tag("slow")
    void theLobbyFixesTheTermsAndHearsEachResultOfACouchAGuestAndASpectator() throws IOException {
        BlockingQueue<FinishedMatch> results = new LinkedBlockingQueue<>();
        MatchOptions fixed = Lap.options(3, 40, 0);
        String address = start(
                plain.withResults(results::add)
                        .withTerms(request -> RoomTerms.of(RoomOptions.named("unused"))
                                .withSetup(LapWorld.GAME, fixed.world())
                                .withSeed(request.seats())),
                120);
        LobbyClient couch = fleet.logIn(address, Login.guest(""));
        LobbyClient guest = fleet.logIn(address, Login.guest(""));
        Seat two = fleet.keep(
                couch.quickMatch(Wish.of("lap", 3).withRegion("default").withPlayers(2))
                        .join());
        Seat one = fleet.keep(
                guest.quickMatch(Wish.of("lap", 3).withRegion("default")).join());
        Seat none = fleet.keep(fleet.logIn(address, Login.guest(""))
                .watch(one.room().name(), "")
                .join());
        MatchOptions cheating = Lap.options(3, 5, 0);
        matches.add(fleet.keep(Match.spectate(cheating, none, none.room())));
        matches.add(fleet.keep(Match.rollback(
                cheating.withPlayers(2), two, two.room().withSeed(99).withLastTick(7))));
        matches.add(fleet.keep(Match.rollback(cheating, one, one.room())));
        playUntil(() ->
                matches.stream().allMatch(match -> match.result(Lap.Flag.class).isPresent()) && !results.isEmpty());

        Lap.Flag expected;
        try (LapWorld world = LapWorld.create(3, fixed.world())) {
            IntStream.range(0, 40).forEach(_ -> world.step());
            expected = world.result(Lap.Flag.class).orElseThrow();
        }
        assertThat(matches).extracting(Match::seats).containsExactly(List.of(), List.of(0, 1), List.of(2));
        assertThat(matches)
                .allSatisfy(match -> assertThat(match.result(Lap.Flag.class)).contains(expected));
        FinishedMatch first = results.remove();
        assertThat(first.players()).containsExactly(couch.player(), couch.player(), guest.player());
        assertThat(first.result().value(LapWorld.GAME, Lap.Flag.class)).isEqualTo(expected);

        matches.replaceAll(match -> fleet.keep(match.rematch()));
        playUntil(() ->
                matches.stream().allMatch(match -> match.result(Lap.Flag.class).isPresent()) && !results.isEmpty());
        assertThat(results).containsExactly(new FinishedMatch(first.room(), "lap", 1, first.players(), first.result()));
    }

    @Test
    @Tag("slow")
    void aCrashedPlayersSeatIsOfferedAgain() throws IOException {
        String address = start(plain, 2);
        LobbyClient host = fleet.logIn(address, Login.guest(""));
        LobbyClient newcomer = fleet.logIn(address, Login.guest(""));
        MatchOptions game = Lap.options(2, 0, 0);
        Seat first = fleet.keep(
                host.create(Wish.of("lap", 2).withRegion("default"), "", "").join());
        matches.add(fleet.keep(Match.rollback(game, first, first.room().withPlayersToStart(1))));
        fleet.keep(fleet.logIn(address, Login.guest(""))
                .join(first.room().name(), "")
                .join());
        assertThat(newcomer.rooms("lap").join()).isEmpty();

        TokenBucket searches = new TokenBucket(1, 2);
        playUntil(() -> searches.take(1, System.nanoTime())
                && !newcomer.rooms("lap").join().isEmpty());

        assertThat(fleet.keep(newcomer.join(first.room().name(), "").join()).number())
                .isEqualTo(1);
    }

    private String start(LobbyOptions options, int seatHoldSeconds) throws IOException {
        fleet.keep(RelayServer.start(ServerOptions.DEFAULT.withFleet(
                FleetOptions.of(directory, keys.getPublic()).withSeatHoldSeconds(seatHoldSeconds))));
        return fleet.keep(LobbyServer.start(options)).address();
    }

    private void playUntil(BooleanSupplier done) {
        Eventually.until(() -> {
            matches.forEach(match -> match.advance(System.nanoTime()));
            assertThat(matches).allSatisfy(match -> assertThat(match.ending()).isEmpty());
            return done.getAsBoolean();
        });
    }
}
