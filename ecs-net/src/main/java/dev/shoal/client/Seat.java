package dev.shoal.client;

import dev.shoal.bounds.Nanos;
import dev.shoal.link.ClientLink;
import dev.shoal.link.Dialer;
import dev.shoal.link.RoomOptions;
import dev.shoal.message.Address;
import dev.shoal.message.MessageException;
import dev.shoal.post.LobbyProtocol;
import dev.shoal.post.PostEndpoint;
import dev.shoal.wire.ForwardingLink;
import dev.shoal.wire.Ticket;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * A player's seat in a room, and one match's way to it: {@code Match.rollback(options, seat, seat.room())}. While its relay is
 * silent it asks the lobby for new tickets, so the match follows the room to another. Close it after the match.
 */
public final class Seat implements Dialer, AutoCloseable {
    private static final long SILENCE_NANOS = Nanos.SECOND;

    private final LobbyClient lobby;
    private final ClientOptions options;
    private final Ticket first;
    private Location location;
    private byte[] ticket;
    private long askedAt = System.nanoTime() - SILENCE_NANOS;
    private boolean asking;
    private boolean dialled;
    private boolean closed;

    private record Location(int epoch, RelayClient relay) {}

    Seat(LobbyClient lobby, LobbyProtocol.Placement placement, ClientOptions options) {
        this.lobby = lobby;
        this.options = options;
        ticket = Base64.getDecoder().decode(placement.ticket());
        first = Ticket.read(ticket);
        location = new Location(first.epoch(), RelayClient.to(placement.address(), options));
    }

    /** The room, whose name is its id. Add the rules to it: those of the first player to arrive count, unless the lobby has fixed them. */
    public RoomOptions room() {
        return RoomOptions.named(first.room());
    }

    /** The first of {@link #numbers}, or -1 for a spectator. */
    public int number() {
        return first.seat();
    }

    /** The seats of this machine's players, from zero. */
    public List<Integer> numbers() {
        return first.ownSeats();
    }

    /** Of the whole room. The match's {@code WorldOptions} must have as many. */
    public int seats() {
        return first.seats();
    }

    @Override
    public synchronized ClientLink dial() {
        if (dialled) {
            renew();
        }
        dialled = true;
        return new Ticketed(location, location.relay.dial(), ticket);
    }

    /** Gives the seat back to the lobby, and waits up to two seconds for that. */
    @Override
    public void close() {
        Location last;
        synchronized (this) {
            last = closed ? null : location;
            closed = true;
        }
        if (last != null) {
            CompletableFuture<?> left = lobby.ask(
                            Address.LOBBY, new LobbyProtocol.Leave(first.room()), Duration.ofSeconds(2))
                    .handle((_, _) -> last);
            last.relay.close();
            left.join();
        }
    }

    private synchronized void renew() {
        if (!asking && !closed && System.nanoTime() - askedAt >= SILENCE_NANOS) {
            asking = true;
            askedAt = System.nanoTime();
            Thread.startVirtualThread(this::askForTicket);
        }
    }

    private void askForTicket() {
        try {
            take(PostEndpoint.await(lobby.ask(Address.LOBBY, new LobbyProtocol.Renew(first.room()))))
                    .ifPresent(RelayClient::close);
        } catch (MessageException _) {
            // The match keeps trying the relay that it has, and gives up by itself.
        } finally {
            synchronized (this) {
                asking = false;
            }
        }
    }

    /** Returns the client of a relay that the room has left. */
    private synchronized Optional<RelayClient> take(LobbyProtocol.Placement placement) {
        byte[] fresh = Base64.getDecoder().decode(placement.ticket());
        Location before = location;
        int epoch = Ticket.read(fresh).epoch();
        if (closed || epoch < before.epoch) {
            return Optional.empty();
        }
        location = epoch == before.epoch ? before : new Location(epoch, RelayClient.to(placement.address(), options));
        ticket = fresh;
        return epoch == before.epoch ? Optional.empty() : Optional.of(before.relay);
    }

    private synchronized boolean isAt(Location other) {
        return location.epoch == other.epoch;
    }

    /** A link that ends when the room moves. */
    private final class Ticketed extends ForwardingLink {
        private final Location to;
        private final byte[] shown;
        private long heardAt = System.nanoTime();

        Ticketed(Location to, ClientLink link, byte[] shown) {
            super(link);
            this.to = to;
            this.shown = shown;
        }

        @Override
        public byte[] ticket() {
            return shown.clone();
        }

        @Override
        public byte @Nullable [] poll() {
            byte[] message = super.poll();
            if (message != null) {
                heardAt = System.nanoTime();
            } else if (System.nanoTime() - heardAt > SILENCE_NANOS) {
                renew();
            }
            return message;
        }

        @Override
        public boolean isOpen() {
            return super.isOpen() && isAt(to);
        }
    }
}
