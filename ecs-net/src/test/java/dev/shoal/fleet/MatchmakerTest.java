package dev.shoal.fleet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shoal.directory.Directory;
import dev.shoal.fleet.Entries.Station;
import dev.shoal.message.Address;
import dev.shoal.post.LobbyProtocol.Create;
import dev.shoal.post.LobbyProtocol.Offer;
import dev.shoal.post.LobbyProtocol.Placement;
import dev.shoal.post.LobbyProtocol.QuickMatch;
import dev.shoal.post.PostEndpoint;
import dev.shoal.relay.RelayEvent;
import dev.shoal.server.TicketKeys;
import dev.shoal.wire.Ticket;
import java.security.KeyPair;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MatchmakerTest {
    private static final KeyPair KEYS = TicketKeys.generate();

    private final Directory directory = Directory.inMemory();
    private final AtomicLong millis = new AtomicLong(1_000_000);
    private final Matchmaker lobby = matchmaker();
    private final Matchmaker otherLobby = matchmaker();

    @Test
    void roomsGoToTheLeastLoadedRelayOfTheRegionThatDoesNotDrain() {
        RelayRegistration busy = relay("eu", 6, false);
        RelayRegistration idle = relay("eu", 1, false);
        relay("eu", 0, true);
        relay("us", 0, false);
        assertThat(IntStream.range(0, 4)
                        .mapToObj(player -> ticket(lobby.create("p" + player, new Create("m", 2, "eu", "", "", 0)))
                                .relay()))
                .containsExactly(idle.name(), idle.name(), idle.name(), busy.name());
        assertThatThrownBy(() -> lobby.create("p", new Create("m", 2, "asia", "", "", 0)))
                .hasMessageContaining("No relay in the region \"asia\"");
    }

    @Test
    void aListedRoomIsJoinedWithItsPasswordUntilItIsFull() {
        relay("eu", 0, false);
        String room = ticket(lobby.create("ann", new Create("m", 2, "eu", "Ann's", "sesame", 0)))
                .room();
        assertThat(otherLobby.offers("m")).containsExactly(new Offer(room, "Ann's", "eu", 2, 1, true));
        assertThat(otherLobby.offers("other")).isEmpty();
        assertThat(new String(Base64.getDecoder().decode(directory.get("rooms", room)), UTF_8))
                .doesNotContain("sesame");
        assertThatThrownBy(() -> otherLobby.join("bob", room, "guess", 1)).hasMessageContaining("password is another");
        assertThatThrownBy(() -> otherLobby.renew("bob", room)).hasMessageContaining("no seat");
        assertThat(ticket(otherLobby.join("bob", room, "sesame", 1)).seat()).isOne();
        assertThat(ticket(lobby.join("bob", room, "", 1)).seat()).isOne();
        assertThat(lobby.offers("m")).isEmpty();
        assertThatThrownBy(() -> lobby.join("cy", room, "sesame", 1)).hasMessageContaining("full");
        lobby.leave("bob", room);
        assertThat(lobby.offers("m")).hasSize(1);
    }

    @Test
    void aCrowdAtTwoLobbiesFillsWholeRoomsAndNoSeatIsGivenTwice() {
        relay("eu", 0, false);
        List<Ticket> tickets = IntStream.range(0, 60)
                .mapToObj(player -> CompletableFuture.supplyAsync(
                        () -> ticket((player % 2 == 0 ? lobby : otherLobby).quickMatch("p" + player, quick("", 1))),
                        Thread::startVirtualThread))
                .toList()
                .stream()
                .map(CompletableFuture::join)
                .toList();
        assertThat(tickets.stream().collect(Collectors.groupingBy(Ticket::room)).values())
                .hasSize(15)
                .allSatisfy(room -> assertThat(room).extracting(Ticket::seat).containsExactlyInAnyOrder(0, 1, 2, 3));
    }

    @Test
    void aPartyStaysTogetherAndItsSeatsAreKeptForAMinute() {
        relay("eu", 0, false);
        relay("us", 0, false);
        String first = ticket(lobby.quickMatch("solo", quick("", 1))).room();
        String second = ticket(lobby.quickMatch("a", quick("four", 4))).room();
        assertThat(second).isNotEqualTo(first);
        assertThat(ticket(otherLobby.quickMatch("b", new QuickMatch("m", 4, "us", "four", 4, 0)))
                        .room())
                .isEqualTo(second);
        assertThat(ticket(lobby.quickMatch("c", quick("three", 3))).room()).isEqualTo(first);
        assertThat(ticket(lobby.quickMatch("late", quick("", 1))).room()).isNotIn(first, second);
        millis.addAndGet(60_000);
        assertThat(ticket(lobby.quickMatch("later", quick("", 1))).room()).isEqualTo(first);
    }

    @Test
    void aQuickMatchThatAllHaveLeftIsNotOffered() {
        relay("eu", 0, false);
        String room = ticket(lobby.quickMatch("ann", quick("", 1))).room();
        lobby.leave("ann", room);
        assertThat(ticket(lobby.quickMatch("bob", quick("", 1))).room()).isNotEqualTo(room);
    }

    @Test
    void aQuickMatchThatWasFullIsNotFilledAgain() {
        relay("eu", 0, false);
        String room = IntStream.range(0, 4)
                .mapToObj(player ->
                        ticket(lobby.quickMatch("p" + player, quick("", 1))).room())
                .toList()
                .getLast();
        lobby.leave("p0", room);
        assertThat(ticket(lobby.quickMatch("new", quick("", 1))).room()).isNotEqualTo(room);
        assertThatThrownBy(() -> lobby.join("other", room, "", 1)).hasMessageContaining("quick match");
    }

    @Test
    void aRoomMovesOnceAndOnlyWhenItsRelayHasNoLease() {
        RelayRegistration first = relay("eu", 0, false);
        RelayRegistration second = relay("us", 0, false);
        String room =
                ticket(lobby.create("ann", new Create("m", 3, "eu", "", "", 0))).room();
        lobby.join("bob", room, "", 1);
        first.hear(new RelayEvent.RoomOpened(room, "game"));
        first.beat(station(first, "eu", 0, false));
        assertThat(ticket(lobby.renew("ann", room)).epoch()).isZero();
        first.resign();
        assertThat(List.of(ticket(lobby.renew("ann", room)), ticket(otherLobby.renew("bob", room))))
                .allMatch(ticket ->
                        ticket.epoch() == 1 && ticket.relay().equals(second.name()) && ticket.witnesses() == 2);
        assertThat(ticket(lobby.join("cy", room, "", 1)).witnesses()).isZero();
        lobby.leave("bob", room);
        assertThat(ticket(lobby.renew("ann", room)).witnesses()).isEqualTo(2);
        first.beat(station(first, "eu", 0, false));
        assertThat(first.hasMoved(room, 0)).isTrue();
        first.hear(new RelayEvent.RoomClosed(room, 5));
        first.beat(station(first, "eu", 0, false));
        assertThat(ticket(lobby.renew("ann", room)).relay()).isEqualTo(second.name());
    }

    @Test
    void aRelayPutsBackARoomThatTheDirectoryLostAndRemovesOneThatIsOver() {
        RelayRegistration registration = relay("eu", 0, false);
        String room =
                ticket(lobby.create("ann", new Create("m", 2, "eu", "", "", 0))).room();
        registration.hear(new RelayEvent.RoomOpened(room, "game"));
        registration.beat(station(registration, "eu", 0, false));
        lobby.join("bob", room, "", 1);
        registration.hear(new RelayEvent.Joined(room, "bob", List.of(1)));
        registration.beat(station(registration, "eu", 0, false));
        registration.resign();
        directory.replace("rooms", room, directory.get("rooms", room), null, Duration.ZERO);
        registration.beat(station(registration, "eu", 0, false));
        assertThat(ticket(lobby.renew("bob", room)).epoch()).isZero();
        registration.hear(new RelayEvent.RoomClosed(room, 5));
        registration.beat(station(registration, "eu", 0, false));
        assertThatThrownBy(() -> lobby.renew("ann", room)).hasMessageContaining("no room");
    }

    @Test
    void aRelayDoubtsItsLeaseBeforeALobbyCan() {
        RelayRegistration registration = relay("eu", 0, false);
        millis.addAndGet(44_000);
        assertThat(registration.holdsLease()).isTrue();
        millis.addAndGet(2000);
        assertThat(registration.holdsLease()).isFalse();
    }

    private Matchmaker matchmaker() {
        PostEndpoint exchange =
                new PostEndpoint(Address.LOBBY, PostEndpoint.NO_PROTOCOL, new MessageRouter(directory)::route);
        return new Matchmaker(directory, KEYS.getPrivate(), exchange, millis::get, Matchmaker.Policy.NONE);
    }

    private RelayRegistration relay(String region, int players, boolean draining) {
        RelayRegistration registration = new RelayRegistration(
                directory, KEYS.getPublic(), Duration.ofMinutes(1), Duration.ofDays(1), () -> millis.get() * 1_000_000);
        registration.beat(station(registration, region, players, draining));
        return registration;
    }

    private static Station station(RelayRegistration registration, String region, int players, boolean draining) {
        return new Station(registration.name(), region, "ws://localhost:1", players, 100, draining);
    }

    private static QuickMatch quick(String party, int size) {
        return new QuickMatch("m", 4, "eu", party, size, 0);
    }

    private static Ticket ticket(Placement placement) {
        byte[] bytes = Base64.getDecoder().decode(placement.ticket());
        assertThat(Ticket.isSigned(bytes, KEYS.getPublic())).isTrue();
        return Ticket.read(bytes);
    }
}
