package dev.shoal.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.client.LobbyClient;
import dev.shoal.client.Login;
import dev.shoal.client.RelayClient;
import dev.shoal.client.Seat;
import dev.shoal.client.Wish;
import dev.shoal.directory.Directory;
import dev.shoal.link.RoomOptions;
import dev.shoal.manual.Market.Price;
import dev.shoal.manual.Market.Quote;
import dev.shoal.match.Match;
import dev.shoal.match.MatchOptions;
import dev.shoal.match.Status;
import dev.shoal.math.Fix;
import dev.shoal.message.Address;
import dev.shoal.message.Handler;
import dev.shoal.message.MessageException;
import dev.shoal.relay.RelayOptions;
import dev.shoal.relay.Sight;
import dev.shoal.relay.ThinOptions;
import dev.shoal.server.FleetOptions;
import dev.shoal.server.LobbyOptions;
import dev.shoal.server.LobbyServer;
import dev.shoal.server.RelayServer;
import dev.shoal.server.ServerOptions;
import dev.shoal.server.TicketKeys;
import dev.shoal.view.View;
import dev.shoal.world.Filter;
import dev.shoal.world.WorldOptions;
import java.io.IOException;
import java.security.KeyPair;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class FleetTest {
    static final class Shop implements MarketMessages.Handler {
        @Override
        public Price on(Quote quote, Address from) {
            if (quote.amount() < 1) {
                throw new MessageException("Ask for at least one");
            }
            return new Price(Fix.of(3).times(quote.amount()));
        }
    }

    @Test
    void aGuestFindsAMatchAndAsksItsRoom() throws IOException, InterruptedException {
        Directory directory = Directory.inMemory();
        KeyPair keys = TicketKeys.generate();
        FleetOptions fleet = FleetOptions.of(directory, keys.getPublic())
                .withRoomHandlers(MarketMessages.PROTOCOL, room -> new Shop());
        try (LobbyServer server = LobbyServer.start(LobbyOptions.of(directory, keys.getPrivate()));
                RelayServer relay = RelayServer.start(ServerOptions.DEFAULT.withFleet(fleet))) {
            play(server.address());
            assertThat(relay.stats().receivedMessages()).isPositive();
        }
    }

    @Test
    void aThinClientSeesOnlyItsOwnShip() throws IOException, InterruptedException {
        MatchOptions options = MatchOptions.of(DuelWorld.GAME).withWorld(WorldOptions.DEFAULT.withSeats(2));
        Sight ownShips = (state, seat) -> entity -> ShipView.of(state, entity).seat() == seat;
        RelayOptions thin =
                RelayOptions.DEFAULT.withThinClients(ThinOptions.of(options).withSight(ownShips));
        try (RelayServer server = RelayServer.start(ServerOptions.DEFAULT.withRelay(thin));
                RelayClient relay = RelayClient.to(server.address());
                Match match =
                        Match.thin(options, relay, RoomOptions.named("duel").withPlayersToStart(1))) {
            while (match.advance(System.nanoTime()).status() != Status.RUNNING) {
                Thread.sleep(5);
            }
            try (View view = match.view()) {
                assertThat(view.current().query(Filter.ALL)).hasSize(1);
            }
        }
    }

    private static void play(String address) throws InterruptedException {
        MatchOptions options = MatchOptions.of(DuelWorld.GAME).withWorld(WorldOptions.DEFAULT.withSeats(2));
        Login login = Login.guest("Ann").withHandler(MarketMessages.PROTOCOL, Handler.NONE);
        try (LobbyClient lobby = LobbyClient.logIn(address, login).join();
                Seat seat = lobby.quickMatch(Wish.of("duel 1.0", 2)).join();
                Match match = Match.rollback(options, seat, seat.room())) {
            CompletableFuture<Price> price = lobby.ask(Address.room(seat.room().name()), new Quote("wool", 2));
            while (match.advance(System.nanoTime()).status() == Status.CONNECTING) {
                Thread.sleep(5);
            }
            assertThat(match.seats()).containsExactly(seat.number());
            assertThat(price.join().total()).isEqualTo(Fix.of(6));
        }
    }
}
