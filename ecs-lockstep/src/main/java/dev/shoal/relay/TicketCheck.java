package dev.shoal.relay;

import dev.shoal.link.Cause;
import dev.shoal.wire.Ticket;
import dev.shoal.wire.WireMessage;
import java.util.LinkedHashMap;
import java.util.SequencedMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Checks the signature and the claims of a lobby's ticket. To stop replay attacks, it remembers the tickets that were
 * used and the rooms that were closed for longer than a ticket lives.
 */
final class TicketCheck {
    static final WireMessage.Goodbye OUTDATED = refused("is for a seat that the lobby has since given to another");

    /** A ticket that says that it lives longer is refused, so that the memory of used ones is bounded. */
    private static final long MAX_LIFE_MILLIS = 10 * 60_000;

    private static final int MAX_REMEMBERED = 1 << 20;

    private final Membership membership;

    /** By serial, when each can be forgotten. */
    private final SequencedMap<Long, Long> used = new LinkedHashMap<>();

    private final SequencedMap<String, Closed> closed = new LinkedHashMap<>();

    private record Closed(int epoch, boolean moved, long forgetAtMillis) {}

    TicketCheck(Membership membership) {
        this.membership = membership;
    }

    /**
     * Returns the hello's ticket, or drops the connection and returns null. A client whose token {@code holds} its seat needs
     * no fresh one.
     */
    @Nullable
    Ticket admit(Connection connection, WireMessage.Hello hello, Predicate<Ticket> holds, long now) {
        if (!Ticket.isSigned(hello.ticket(), membership.ticketKey())) {
            connection.drop(
                    Cause.TICKET,
                    hello.ticket().length == 0
                            ? "The relay needs a ticket from its lobby"
                            : "The ticket is not from this relay's lobby",
                    now);
            return null;
        }
        Ticket ticket = Ticket.read(hello.ticket());
        WireMessage.Goodbye refusal = misfit(ticket, hello);
        refusal = refusal != null || holds.test(ticket) ? refusal : spend(ticket);
        if (refusal != null) {
            connection.drop(refusal.cause(), refusal.detail(), now);
        }
        return refusal == null ? ticket : null;
    }

    /** No ticket of this epoch opens the room again. */
    synchronized void close(String room, int epoch, boolean moved) {
        closed.putLast(room, new Closed(epoch, moved, membership.nowMillis() + 2 * MAX_LIFE_MILLIS));
    }

    private synchronized WireMessage.@Nullable Goodbye misfit(Ticket ticket, WireMessage.Hello hello) {
        Closed before = closed.get(ticket.room());
        if (!ticket.room().equals(hello.room().name()) || !ticket.relay().equals(membership.name())) {
            // A relay that was restarted has a new name, and its rooms are about to move.
            return ticket.room().equals(hello.room().name())
                    ? new WireMessage.Goodbye(Cause.MOVED, "The ticket is for another relay")
                    : refused("is for another room");
        } else if (hello.players() != ticket.ownSeats().size() || hello.seats() != ticket.seats()) {
            return refused("is for "
                    + (ticket.ownSeats().size() == 1
                            ? "one player"
                            : ticket.ownSeats().size() + " players") + " in a match of " + ticket.seats()
                    + " seats, and this client has " + hello.players() + " in one of " + hello.seats());
        } else if (membership.hasMoved(ticket.room(), ticket.epoch())
                || (before != null
                        && (before.epoch > ticket.epoch() || (before.epoch == ticket.epoch() && before.moved)))) {
            return Relay.MOVED;
        }
        return before != null && before.epoch == ticket.epoch()
                ? new WireMessage.Goodbye(Cause.UNKNOWN_TOKEN, "The room " + ticket.room() + " is gone")
                : null;
    }

    private synchronized WireMessage.@Nullable Goodbye spend(Ticket ticket) {
        long millis = membership.nowMillis();
        while (!used.isEmpty() && used.firstEntry().getValue() < millis) {
            used.pollFirstEntry();
        }
        while (!closed.isEmpty()
                && (closed.size() > MAX_REMEMBERED || closed.firstEntry().getValue().forgetAtMillis < millis)) {
            closed.pollFirstEntry();
        }
        if (ticket.expiresAtMillis() <= millis || ticket.expiresAtMillis() > millis + MAX_LIFE_MILLIS) {
            return refused("has expired, or the clocks of the lobby and the relay differ");
        } else if (used.size() >= MAX_REMEMBERED) {
            return new WireMessage.Goodbye(Cause.RELAY_FULL, "The relay has taken too many tickets in ten minutes");
        }
        return used.putIfAbsent(ticket.serial(), millis + MAX_LIFE_MILLIS) == null ? null : refused("has been used");
    }

    private static WireMessage.Goodbye refused(String why) {
        return new WireMessage.Goodbye(Cause.TICKET, "The ticket " + why);
    }
}
