package dev.shoal.client;

import dev.shoal.bounds.Bounds;
import dev.shoal.message.Address;
import dev.shoal.message.MessageException;
import dev.shoal.message.Post;
import dev.shoal.message.Request;
import dev.shoal.post.Envelope;
import dev.shoal.post.LobbyConnection;
import dev.shoal.post.LobbyProtocol;
import dev.shoal.post.Mailbox;
import dev.shoal.post.PostEndpoint;
import dev.shoal.wire.ProtocolLimits;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * A player's connection to a lobby. It logs in again by itself when its link fails; what is asked meanwhile fails. Any thread
 * may use it, and its futures fail with a {@link MessageException}. Keep it open during a match, which needs it to move.
 */
public final class LobbyClient implements Post, AutoCloseable {
    private final Login login;
    private final RelayClient client;
    private final LobbyConnection line;
    private final Mailbox mailbox = new Mailbox();
    private volatile @Nullable String nearest;

    private LobbyClient(String address, Login login) {
        this.login = login;
        client = RelayClient.to(address, login.client);
        line = new LobbyConnection(
                client, login.protocol, new LobbyProtocol.LogIn(login.name, login.secret), this::receive);
    }

    /** Takes an address of the forms that {@link RelayClient#to} does, so the secret travels only over TLS or loopback. */
    public static CompletableFuture<LobbyClient> logIn(String address, Login login) {
        LobbyClient lobby = new LobbyClient(address, login);
        lobby.line.start();
        return lobby.line
                .welcome
                .thenApply(_ -> lobby)
                .whenCompleteAsync(
                        (_, failure) -> {
                            if (failure != null) {
                                lobby.close();
                            }
                        },
                        Thread::startVirtualThread);
    }

    /** The id that the authenticator gave. */
    public String player() {
        return ((LobbyProtocol.LoggedIn) line.welcome.resultNow()).player();
    }

    /** Measures the way to each region, and gives the nearest first. One that does not answer in three seconds is left out. */
    public CompletableFuture<List<Region>> regions() {
        return ask(Address.LOBBY, new LobbyProtocol.AskRegions()).thenApply(beacons -> {
            List<Region> regions = LatencyProbe.measure(beacons.all(), login.client);
            nearest = regions.isEmpty() ? null : regions.getFirst().name();
            return regions;
        });
    }

    /** Up to 100 rooms of a mode that {@link #create} made and that have a free seat. */
    public CompletableFuture<List<Listing>> rooms(String mode) {
        return ask(Address.LOBBY, new LobbyProtocol.AskRooms(mode))
                .thenApply(offers -> offers.all().stream()
                        .map(offer -> new Listing(
                                offer.room(),
                                offer.title(),
                                offer.region(),
                                offer.seats(),
                                offer.taken(),
                                offer.locked()))
                        .toList());
    }

    /** Makes a listed room, and takes its first seat. The title and the password have up to 64 characters; an empty password is none. */
    public CompletableFuture<Seat> create(Wish wish, String title, String password) {
        return regionOf(wish)
                .thenCompose(region -> seat(
                        new LobbyProtocol.Create(wish.mode, wish.seats, region, title, password, wish.players - 1)));
    }

    /** Takes a free seat. A player who already has one there gets it back, also in a quick match, as after a crash, unless another has it by then. */
    public CompletableFuture<Seat> join(String room, String password) {
        return join(room, password, 1);
    }

    /** As {@link #join(String, String)}, for up to 8 players at this machine. */
    public CompletableFuture<Seat> join(String room, String password, int players) {
        return seat(new LobbyProtocol.Join(
                room, password, Bounds.inRange("players", players, 1, ProtocolLimits.PLAYERS_PER_CONNECTION) - 1));
    }

    /** A ticket for {@code Match.spectate}, to any room whose name is known. */
    public CompletableFuture<Seat> watch(String room, String password) {
        return seat(new LobbyProtocol.Watch(room, password));
    }

    /**
     * Takes a seat in the oldest room of this kind that has space, or in a new one. The match waits there for the rest. Dial within a
     * minute: until the match begins, the seat of a player who is absent goes to the next who asks.
     */
    public CompletableFuture<Seat> quickMatch(Wish wish) {
        return regionOf(wish)
                .thenCompose(region -> seat(new LobbyProtocol.QuickMatch(
                        wish.mode, wish.seats, region, wish.party, wish.partySize, wish.players - 1)));
    }

    /** Says up to 500 characters, none a control character, in a room in which the player has a seat. */
    public CompletableFuture<Void> say(String room, String text) {
        return ask(Address.LOBBY, new LobbyProtocol.Say(room, text)).thenAccept(_ -> {});
    }

    @Override
    public void tell(Address to, Object notice) {
        line.exchange.tell(to, notice);
    }

    @Override
    public <R> CompletableFuture<R> ask(Address to, Request<R> request, Duration timeout) {
        return line.exchange.ask(to, request, timeout);
    }

    /** Close the seats first. */
    @Override
    public void close() {
        line.close();
        client.close();
    }

    private CompletableFuture<Seat> seat(Request<LobbyProtocol.Placement> request) {
        return ask(Address.LOBBY, request).thenApply(placement -> new Seat(this, placement, login.client));
    }

    private CompletableFuture<String> regionOf(Wish wish) {
        String known = wish.region.isEmpty() ? nearest : wish.region;
        return known != null
                ? CompletableFuture.completedFuture(known)
                : regions()
                        .thenApply(all -> all.stream()
                                .findFirst()
                                .orElseThrow(() -> new MessageException(
                                        MessageException.Reason.UNREACHABLE, "No relay of the lobby answers"))
                                .name());
    }

    private void receive(Envelope letter) {
        PostEndpoint exchange = line.exchange;
        try {
            if (letter.own() && letter.from().kind() == Address.Kind.LOBBY) {
                line.end("The player has logged in elsewhere");
            } else if (letter.isProbe()) {
                // A probe is answered at once, since the game's handler may block and a silent player loses its seat.
                exchange.answer(letter, () -> null).ifPresent(exchange::send);
            } else {
                mailbox.add(
                        letter.body().length,
                        () -> exchange.handle(letter, this::hear, login.handler).ifPresent(exchange::send));
            }
        } catch (MessageException full) {
            letter.refusal(full).ifPresent(exchange::send);
        }
    }

    private @Nullable Object hear(Object message, Address from) {
        if (message instanceof LobbyProtocol.Said said && from.kind() == Address.Kind.ROOM) {
            login.chat.accept(new Chat(said.room(), said.player(), said.name(), said.text()));
        }
        return null;
    }
}
