package dev.shoal.trial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.client.ClientOptions;
import dev.shoal.client.LobbyClient;
import dev.shoal.client.Login;
import dev.shoal.client.Seat;
import dev.shoal.client.Transport;
import dev.shoal.link.Cause;
import dev.shoal.match.Status;
import dev.shoal.server.LobbyServer;
import dev.shoal.server.RelayServer;
import dev.shoal.server.ServerOptions;
import dev.shoal.trial.LoopbackFleet.Player;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Quick matches in which a player goes away and does not give the seat back. */
class QuickMatchTest {
    private final LoopbackFleet fleet = new LoopbackFleet();
    private RelayServer relay;
    private String address;

    @BeforeEach
    void start() throws IOException {
        relay = fleet.relay(ServerOptions.DEFAULT);
        address = fleet.lobby(ServerOptions.DEFAULT).address();
    }

    @AfterEach
    void stop() {
        fleet.close();
    }

    @Test
    void twoPlayAfterOneClosedAllButItsSeat() {
        Player gone = arrive(2);
        closeMatch(gone);
        gone.lobby.close();

        fleet.assertPlayTogether(List.of(arrive(2), arrive(2)));
    }

    @Test
    void twoPlayAfterOneClosedOnlyItsMatch() {
        closeMatch(arrive(2));

        fleet.assertPlayTogether(List.of(arrive(2), arrive(2)));
    }

    @Test
    @Tag("slow")
    void twoPlayAfterOneLeftAnotherLobbyWithoutDialling() throws IOException {
        LobbyClient gone = fleet.logIn(fleet.lobby(ServerOptions.DEFAULT).address(), ClientOptions.DEFAULT);
        fleet.keep(fleet.await(gone.quickMatch(LoopbackFleet.wish(2))));
        gone.close();

        fleet.assertPlayTogether(List.of(arrive(2), arrive(2)));
    }

    @Test
    @Tag("slow")
    void twoWhoAskAtOncePlayAfterOneCrashed() throws IOException {
        List<LobbyClient> clients = List.of(logIn(), logIn());
        arriveAndCrash(2);
        List<CompletableFuture<Seat>> seats = clients.stream()
                .map(client -> client.quickMatch(LoopbackFleet.wish(2)))
                .toList();

        fleet.assertPlayTogether(List.of(
                fleet.dial(clients.getFirst(), fleet.await(seats.getFirst())),
                fleet.dial(clients.getLast(), fleet.await(seats.getLast()))));
    }

    @Test
    @Tag("slow")
    void aLargerRoomWaitsUntilEachCrashedPlayerIsReplaced() throws IOException {
        Player patient = arrive(4);
        arriveAndCrash(4);
        arriveAndCrash(4);
        Player second = arrive(4);
        Player third = arrive(4);
        assertThat(List.of(patient, second, third)).allMatch(player -> player.status == Status.WAITING);

        fleet.assertPlayTogether(List.of(patient, second, third, arrive(4)));
    }

    @Test
    @Tag("slow")
    void aFullRoomThatCannotBeginIsOfferedAgain() {
        Player patient = arrive(2);
        Seat unused = fleet.await(logIn().quickMatch(LoopbackFleet.wish(2)));
        String whileFull = fleet.directory.list("waitlists", 1).toString();
        unused.close();
        fleet.runUntil(() -> !fleet.directory.list("waitlists", 1).toString().equals(whileFull));

        fleet.assertPlayTogether(List.of(patient, arrive(2)));
    }

    @Test
    void aPlayerWhoHasNotDialledYetKeepsTheSeat() {
        LobbyClient loading = logIn();
        Seat seat = fleet.await(loading.quickMatch(LoopbackFleet.wish(2)));

        fleet.assertPlayTogether(List.of(arrive(2), fleet.dial(loading, seat)));
    }

    @Test
    @Tag("slow")
    void aPlayerWhoseLobbyDiedKeepsTheSeat() throws IOException {
        LobbyServer dying = fleet.lobby(ServerOptions.DEFAULT);
        Player waiting = fleet.quickMatch(fleet.logIn(dying.address(), ClientOptions.DEFAULT), 2);
        dying.close();

        fleet.assertPlayTogether(List.of(waiting, arrive(2)));
    }

    @Test
    @Tag("slow")
    void aPlayerWhoWasReplacedIsToldWhenItWakes() throws IOException {
        Player frozen = arriveAndCrash(2);
        arrive(2);
        fleet.players.add(frozen);
        fleet.runUntil(() -> frozen.status == Status.ENDED || frozen.confirmedTick > 0);

        assertThat(frozen.match.ending())
                .hasValueSatisfying(ending -> assertThat(ending.cause()).isEqualTo(Cause.REPLACED));
    }

    @Test
    void aSeatInAMatchThatHasBegunWaitsForItsPlayer() {
        fleet.rules = room -> room.withPlayersToStart(2);
        Login login = Login.guest("");
        Player gone = fleet.quickMatch(fleet.logIn(address, login), 3);
        fleet.assertPlayTogether(List.of(gone, arrive(3)));
        closeMatch(gone);
        gone.lobby.close();

        assertThat(arrive(3).seat.number()).isEqualTo(2);
        assertThat(fleet.keep(fleet.await(fleet.logIn(address, login).join(gone.room(), "")))
                        .number())
                .isZero();
    }

    private LobbyClient logIn() {
        return fleet.logIn(address, ClientOptions.DEFAULT);
    }

    private Player arrive(int seats) {
        return fleet.quickMatch(logIn(), seats);
    }

    /** Both of its links fall silent, and neither is closed. */
    private Player arriveAndCrash(int seats) throws IOException {
        Middlebox router = fleet.keep(new Middlebox(address));
        Player player = fleet.quickMatch(
                fleet.logIn(router.addressFor(address), ClientOptions.DEFAULT.withOnly(Transport.QUIC)), seats);
        router.udpAllowed.set(0);
        fleet.players.remove(player);
        return player;
    }

    /** Returns once the relay has heard of it. */
    private void closeMatch(Player player) {
        int before = connections();
        fleet.players.remove(player);
        player.match.close();
        fleet.runUntil(() -> connections() < before);
    }

    private int connections() {
        return Stream.of(Transport.values())
                .mapToInt(relay.stats()::connections)
                .sum();
    }
}
