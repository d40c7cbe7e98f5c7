package dev.shoal.server;

import static java.util.Objects.requireNonNull;

import dev.shoal.bounds.Bounds;
import dev.shoal.directory.Directory;
import dev.shoal.message.Handler;
import dev.shoal.message.Protocol;
import dev.shoal.post.PostEndpoint;
import java.security.PublicKey;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;

/** How a relay joins a fleet. Each {@code with} method returns a changed copy. */
public final class FleetOptions {
    final Directory directory;
    final PublicKey ticketKey;
    String region = "default";
    String address = "";
    Duration lease = Duration.ofSeconds(6);
    Duration seatHold = Duration.ofMinutes(2);
    Protocol protocol = PostEndpoint.NO_PROTOCOL;
    Function<RoomPost, Handler> handlers = _ -> Handler.NONE;

    private FleetOptions(Directory directory, PublicKey ticketKey) {
        this.directory = directory;
        this.ticketKey = ticketKey;
    }

    /** Takes the public half of the lobbies' {@link TicketKeys}. The relay does not close the directory. */
    public static FleetOptions of(Directory directory, PublicKey ticketKey) {
        return new FleetOptions(requireNonNull(directory), TicketKeys.require(ticketKey));
    }

    /** Up to 64 characters. By default it is {@code default}. */
    public FleetOptions withRegion(String name) {
        return changed(copy -> copy.region = Bounds.text("A region", name, 1, 64));
    }

    /** What the lobby tells players to dial, if that is not the server's own address: a proxy's {@code wss://} one. */
    public FleetOptions withAddress(String publicAddress) {
        return changed(copy -> copy.address = Bounds.text("An address", publicAddress, 1, 1000));
    }

    /** How long a relay may be silent before its rooms move: from 1 to 60 seconds, and 6 by default. */
    public FleetOptions withLeaseSeconds(int seconds) {
        return changed(copy -> copy.lease = Duration.ofSeconds(Bounds.inRange("leaseSeconds", seconds, 1, 60)));
    }

    /** How long a listed room keeps the seat of a player who is not connected, before the lobby offers it again: up to a day, and 120 by default. */
    public FleetOptions withSeatHoldSeconds(int seconds) {
        return changed(
                copy -> copy.seatHold = Duration.ofSeconds(Bounds.inRange("seatHoldSeconds", seconds, 1, 86_400)));
    }

    /** Makes a handler for each room at its first message. A room that moves gets a new one on its next relay. */
    public FleetOptions withRoomHandlers(Protocol messages, Function<RoomPost, Handler> factory) {
        return changed(copy -> {
            copy.protocol = requireNonNull(messages);
            copy.handlers = requireNonNull(factory);
        });
    }

    private FleetOptions changed(Consumer<FleetOptions> change) {
        FleetOptions copy = new FleetOptions(directory, ticketKey);
        copy.region = region;
        copy.address = address;
        copy.lease = lease;
        copy.seatHold = seatHold;
        copy.protocol = protocol;
        copy.handlers = handlers;
        change.accept(copy);
        return copy;
    }
}
