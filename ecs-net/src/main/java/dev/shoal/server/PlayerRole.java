package dev.shoal.server;

import dev.shoal.bounds.Bounds;
import dev.shoal.bounds.TokenBucket;
import dev.shoal.directory.Directory;
import dev.shoal.fleet.Matchmaker;
import dev.shoal.fleet.MessageRouter;
import dev.shoal.message.Address;
import dev.shoal.message.MessageException;
import dev.shoal.post.Envelope;
import dev.shoal.post.LobbyProtocol;
import dev.shoal.post.LobbyProtocolMessages;
import dev.shoal.wire.ProtocolLimits;
import dev.shoal.world.WorldOptions;
import java.security.SecureRandom;
import java.util.Optional;

/**
 * A player's session at a lobby. It validates the player's requests, and sets the sender of each message that it
 * forwards, so that no player can pose as another.
 */
final class PlayerRole implements LobbySession.Role, LobbyProtocolMessages.Handler {
    private static final int MAX_TEXT_LENGTH = 64;
    private static final int MAX_SECRET_LENGTH = 8192;
    private static final int MAX_CHAT_LENGTH = 500;

    private final Lobby lobby;
    private final LobbySession session;
    private final Authenticator.Player player;
    private final Address address;

    private final Directory.Subscription mail;

    /** The id of this login's {@code Replaced} notice, which ends earlier connections and must not end this one. */
    private final long login = new SecureRandom().nextLong();

    /** For what reads or makes many of the directory's entries. */
    private final TokenBucket searches = new TokenBucket(20, 1);

    /** Throws {@link MessageException} to refuse. */
    PlayerRole(Lobby lobby, LobbySession session, LobbyProtocol.LogIn request) {
        this.lobby = lobby;
        this.session = session;
        player = lobby.options
                .authenticator
                .logIn(
                        text("A name", request.name(), 0, MAX_TEXT_LENGTH),
                        text("A secret", request.secret(), 0, MAX_SECRET_LENGTH))
                .orElseThrow(() -> new MessageException("The lobby refuses this name and secret"));
        address = Address.player(player.id());
        try {
            lobby.router.route(
                    lobby.exchange.notice(address, new LobbyProtocol.Replaced()).numbered(login));
        } catch (MessageException _) {
            // The player has no other connection.
        }
        mail = lobby.router.listen(address, this::deliver);
    }

    LobbyProtocol.LoggedIn welcome() {
        return new LobbyProtocol.LoggedIn(player.id(), player.name());
    }

    @Override
    public Optional<Envelope> take(Envelope given) {
        Envelope letter = given.sentBy(address);
        Address to = letter.to();
        if (to.kind() == Address.Kind.LOBBY && !letter.isAnswer()) {
            return lobby.exchange.handle(
                    letter,
                    (message, from) -> MessageRouter.reaching(() -> Optional.ofNullable(handle(message, from)))
                            .orElse(null),
                    lobby.options.handler);
        }
        try {
            if (letter.own() || letter.kind() == Envelope.Kind.PUBLICATION) {
                throw new MessageException("Only servers send that");
            } else if (to.kind() == Address.Kind.ROOM) {
                MessageRouter.reaching(() -> seated(to.id()));
            }
            lobby.router.route(letter);
            return Optional.empty();
        } catch (MessageException refusal) {
            return letter.refusal(refusal);
        }
    }

    @Override
    public void leave() {
        mail.close();
    }

    @Override
    public LobbyProtocol.Beacons on(LobbyProtocol.AskRegions request, Address from) {
        return new LobbyProtocol.Beacons(search().beacons());
    }

    @Override
    public LobbyProtocol.Offers on(LobbyProtocol.AskRooms request, Address from) {
        return new LobbyProtocol.Offers(search().offers(name("A mode", request.mode())));
    }

    @Override
    public LobbyProtocol.Placement on(LobbyProtocol.Create wish, Address from) {
        check(wish.mode(), wish.seats(), wish.region());
        requirePlayers(wish.morePlayers(), wish.seats());
        name("A title", wish.title());
        name("A password", wish.password());
        return search().create(player.id(), wish);
    }

    @Override
    public LobbyProtocol.Placement on(LobbyProtocol.Join wish, Address from) {
        requirePlayers(wish.morePlayers(), WorldOptions.MAX_SEATS);
        return search().join(
                        player.id(),
                        name("A room", wish.room()),
                        name("A password", wish.password()),
                        wish.morePlayers() + 1);
    }

    @Override
    public LobbyProtocol.Placement on(LobbyProtocol.Watch wish, Address from) {
        return search().watch(player.id(), name("A room", wish.room()), name("A password", wish.password()));
    }

    @Override
    public LobbyProtocol.Placement on(LobbyProtocol.QuickMatch wish, Address from) {
        check(wish.mode(), wish.seats(), wish.region());
        requirePlayers(wish.morePlayers(), wish.seats());
        if (wish.partySize() < 1
                || wish.partySize() > (name("A party", wish.party()).isEmpty() ? 1 : wish.seats())) {
            throw new MessageException("A party has a code, and from 1 to " + wish.seats() + " players");
        }
        return search().quickMatch(player.id(), wish);
    }

    @Override
    public LobbyProtocol.Placement on(LobbyProtocol.Renew request, Address from) {
        return lobby.matchmaker.renew(player.id(), name("A room", request.room()));
    }

    @Override
    public LobbyProtocol.Done on(LobbyProtocol.Leave request, Address from) {
        lobby.matchmaker.leave(player.id(), name("A room", request.room()));
        return new LobbyProtocol.Done(true);
    }

    @Override
    public LobbyProtocol.Done on(LobbyProtocol.Say say, Address from) {
        lobby.router.route(lobby.exchange.notice(
                seated(say.room()),
                new LobbyProtocol.Said(
                        say.room(),
                        player.id(),
                        player.name(),
                        text("A line of chat", say.text(), 1, MAX_CHAT_LENGTH))));
        return new LobbyProtocol.Done(true);
    }

    private void deliver(Envelope letter) {
        boolean replaced =
                letter.own() && letter.from().kind() == Address.Kind.LOBBY && letter.kind() == Envelope.Kind.NOTICE;
        if (!replaced) {
            session.send(letter);
        } else if (letter.id() != login) {
            session.send(letter);
            session.hangUp();
        }
    }

    private Address seated(String room) {
        lobby.matchmaker.requireSeat(player.id(), name("A room", room));
        return Address.room(room);
    }

    private Matchmaker search() {
        if (!searches.take(1, System.nanoTime())) {
            throw new MessageException(MessageException.Reason.BUSY, "The client looks for rooms too often");
        }
        return lobby.matchmaker;
    }

    private static void check(String mode, int seats, String region) {
        name("A mode", mode);
        name("A region", region);
        if (seats < 1 || seats > WorldOptions.MAX_SEATS) {
            throw new MessageException("A room has from 1 to " + WorldOptions.MAX_SEATS + " seats, not " + seats);
        }
    }

    private static void requirePlayers(int more, int seats) {
        int most = Math.min(seats, ProtocolLimits.PLAYERS_PER_CONNECTION);
        if (more < 0 || more >= most) {
            throw new MessageException("A client has from 1 to " + most + " players here");
        }
    }

    private static String name(String what, String given) {
        return text(what, given, 0, MAX_TEXT_LENGTH);
    }

    private static String text(String what, String given, int least, int most) {
        try {
            return Bounds.text(what, given, least, most);
        } catch (IllegalArgumentException refusal) {
            throw new MessageException(String.valueOf(refusal.getMessage()));
        }
    }
}
