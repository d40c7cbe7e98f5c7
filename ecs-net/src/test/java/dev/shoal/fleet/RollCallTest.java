package dev.shoal.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.directory.Directory;
import dev.shoal.message.Address;
import dev.shoal.message.Handler;
import dev.shoal.message.MessageException;
import dev.shoal.post.LobbyProtocol;
import dev.shoal.post.PostEndpoint;
import dev.shoal.relay.RelayEvent;
import dev.shoal.server.TicketKeys;
import dev.shoal.wire.Ticket;
import java.security.KeyPair;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A lobby and a relay's bookkeeping on a virtual clock. Every player answers the lobby. */
class RollCallTest {
    private static final KeyPair KEYS = TicketKeys.generate();
    private static final Address LOBBY = new Address(Address.Kind.LOBBY, "lobby");

    private final Directory directory = Directory.inMemory();
    private final AtomicLong millis = new AtomicLong(1_000_000);
    private final AtomicInteger probes = new AtomicInteger();
    private final MessageRouter router = new MessageRouter(directory);
    private final PostEndpoint exchange = new PostEndpoint(LOBBY, PostEndpoint.NO_PROTOCOL, router::route);
    private final Matchmaker lobby =
            new Matchmaker(directory, KEYS.getPrivate(), exchange, millis::get, Matchmaker.Policy.NONE);
    private final AttendanceTracker tracker = new AttendanceTracker(() -> millis.get() * 1_000_000);
    private final Backfill backfill = new Backfill(directory, tracker, millis::get);
    private RelayRegistration relay;

    @BeforeEach
    void start() {
        router.listen(LOBBY, exchange::complete);
        relay = startRelay(tracker);
    }

    @Test
    void aPlayerWhoNeverDialsKeepsTheSeatOnlyWhileTheTicketLives() {
        Ticket idle = ask("idle", 2);
        Ticket patient = arrive(ask("patient", 2));
        millis.addAndGet(59_000);
        backfill.run();
        assertThat(ask("early", 2).room()).isNotEqualTo(patient.room());

        millis.addAndGet(1000);
        backfill.run();
        Ticket late = ask("late", 2);
        assertThat(late.room()).isEqualTo(patient.room());
        assertThat(late.seat()).isEqualTo(idle.seat());
    }

    @Test
    void aPlayerAtTheRelayMayWaitForLongerThanATicketLives() {
        arrive(ask("ann", 2));
        millis.addAndGet(3_600_000);

        assertThat(ask("bob", 2).seat()).isOne();
    }

    @Test
    void aPlayerWhoLeftAndAskedAgainIsOnTheWay() {
        closeMatch(arrive(ask("ann", 2)));
        ask("ann", 2);

        assertThat(ask("bob", 2).seat()).isOne();
    }

    @Test
    void aPlayerWhoComesBackToAFullRoomGetsTheOwnSeat() {
        Ticket ann = arrive(ask("ann", 3));
        arrive(ask("bob", 3));
        ask("cy", 3);
        closeMatch(ann);
        backfill.run();

        assertThat(ask("ann", 3)).extracting(Ticket::room, Ticket::seat).containsExactly(ann.room(), ann.seat());
    }

    @Test
    void aPartyTakesTheSeatsOfTheAbsentFirst() {
        Ticket gone = arrive(ask("gone", 3));
        arrive(ask("patient", 3));
        Ticket alsoGone = arrive(ask("also gone", 3));
        closeMatch(gone);
        closeMatch(alsoGone);
        backfill.run();
        LobbyProtocol.QuickMatch party = new LobbyProtocol.QuickMatch("m", 3, "eu", "friends", 2, 0);

        assertThat(List.of(ask("first", party), ask("second", party)))
                .allMatch(ticket -> ticket.room().equals(gone.room()))
                .extracting(Ticket::seat)
                .containsExactly(0, 2);
    }

    @Test
    void aRoomThatWasOfferedAgainIsWithdrawnWhenItBeginsAfterAll() {
        Ticket ann = arrive(ask("ann", 3));
        Ticket bob = arrive(ask("bob", 3));
        ask("cy", 3);
        closeMatch(bob);
        backfill.run();
        arrive(bob);
        tracker.begin(ann.room());
        backfill.run();
        lobby.leave("ann", ann.room());

        assertThat(ask("new", 3).room()).isNotEqualTo(ann.room());
    }

    @Test
    void nobodyLosesASeatWhileTheRoomMoves() {
        Ticket ann = arrive(ask("ann", 2));
        millis.addAndGet(3_600_000);
        relay.resign();
        startRelay(new AttendanceTracker(System::nanoTime));
        lobby.renew("ann", ann.room());

        assertThat(ask("bob", 2).seat()).isOne();
    }

    @Test
    void aCrowdFillsWholeRoomsWithAboutOneProbeForEachPlayer() {
        List<Ticket> tickets = IntStream.range(0, 80)
                .mapToObj(
                        player -> CompletableFuture.supplyAsync(() -> ask("p" + player, 4), Thread::startVirtualThread))
                .toList()
                .stream()
                .map(CompletableFuture::join)
                .toList();

        assertThat(tickets.stream().collect(Collectors.groupingBy(Ticket::room)).values())
                .hasSize(20)
                .allSatisfy(room -> assertThat(room).extracting(Ticket::seat).containsExactlyInAnyOrder(0, 1, 2, 3));
        assertThat(probes.get()).isLessThanOrEqualTo(2 * tickets.size());
    }

    private RelayRegistration startRelay(AttendanceTracker attendance) {
        RelayRegistration registration = new RelayRegistration(
                directory, KEYS.getPublic(), Duration.ofMinutes(1), Duration.ofDays(1), System::nanoTime);
        registration.beat(new Entries.Station(registration.name(), "eu", "ws://localhost:1", 0, 100, false));
        new RoomMailboxes(directory, attendance, PostEndpoint.NO_PROTOCOL, _ -> Handler.NONE)
                .listen(registration.name());
        return registration;
    }

    private Ticket ask(String player, int seats) {
        return ask(player, new LobbyProtocol.QuickMatch("m", seats, "eu", "", 1, 0));
    }

    private Ticket ask(String player, LobbyProtocol.QuickMatch wish) {
        router.listen(Address.player(player), probe -> {
            probes.incrementAndGet();
            probe.refusal(new MessageException("Here")).ifPresent(router::route);
        });
        millis.incrementAndGet();
        return Ticket.read(
                Base64.getDecoder().decode(lobby.quickMatch(player, wish).ticket()));
    }

    private Ticket arrive(Ticket ticket) {
        tracker.hear(new RelayEvent.Joined(ticket.room(), ticket.player(), List.of(ticket.seat())));
        return ticket;
    }

    private void closeMatch(Ticket ticket) {
        tracker.hear(new RelayEvent.Left(ticket.room(), ticket.player(), List.of(ticket.seat()), false));
    }
}
