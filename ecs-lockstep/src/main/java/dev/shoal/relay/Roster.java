package dev.shoal.relay;

import dev.shoal.bounds.Nanos;
import dev.shoal.link.Cause;
import dev.shoal.link.Token;
import dev.shoal.room.RoomMember;
import dev.shoal.wire.Identity;
import dev.shoal.wire.MalformedException;
import dev.shoal.wire.Payload;
import dev.shoal.wire.ProtocolLimits;
import dev.shoal.wire.Ticket;
import dev.shoal.wire.WireMessage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A room's members, in the order in which they came. */
final class Roster {
    private static final int MAX_SPECTATORS = 256;
    private static final long LIVE_NANOS = Nanos.SECOND;
    private static final long HOLD_BEFORE_START_NANOS = 30 * Nanos.SECOND;

    private static final long HOLD_FOR_REMATCH_NANOS = Nanos.MINUTE;

    final List<RoomMember> members = new ArrayList<>();
    private final int seats;
    private final long holdNanos;
    /** In a rematch, the members that have not arrived, each with what it was in the match before. */
    private final Map<RoomMember, RoomMember> invited = new LinkedHashMap<>();

    private int mostPlayers;

    Roster(int seats, int holdSeconds) {
        this.seats = seats;
        this.holdNanos = holdSeconds * Nanos.SECOND;
    }

    boolean holds(Token token, int seat) {
        return members.stream()
                .anyMatch(member -> !member.gone
                        && (seat < 0 ? !member.plays() : member.seats.contains(seat))
                        && member.caller.token().equals(token));
    }

    /**
     * As {@link #admit}, for the seat that a ticket names. The seat's own player gets it back, even with a new token.
     * Another player replaces the holder, unless the holder's ticket was booked later. The count of commands belongs to
     * the seat, and goes on from one holder to the next.
     */
    @Nullable
    RoomMember seat(Connection connection, WireMessage.Hello hello, Ticket ticket, long commandsRun, long now) {
        List<RoomMember> holders = members.stream()
                .filter(member -> ticket.ownSeats().isEmpty()
                        ? !member.votes() && member.player.equals(ticket.player())
                        : !Collections.disjoint(member.seats, ticket.ownSeats()))
                .toList();
        for (RoomMember holder : holders) {
            if (!holder.gone && holder.player.equals(ticket.player()) && holder.seats.equals(ticket.ownSeats())) {
                return readmit(holder, connection, hello, now);
            } else if (!holder.player.equals(ticket.player()) && holder.booked > ticket.booked()) {
                connection.drop(TicketCheck.OUTDATED, now);
                return null;
            }
        }
        holders.forEach(holder -> holder.drop(Cause.REPLACED, "The lobby has given the seat to another", now));
        members.removeAll(holders);
        if (ticket.ownSeats().isEmpty() && !makeRoomForSpectator()) {
            connection.drop(Cause.ROOM_FULL, "The room has its limit of " + MAX_SPECTATORS + " spectators", now);
            return null;
        }
        members.add(new RoomMember(hello, ticket.ownSeats(), false, commandsRun));
        members.getLast().player = ticket.player();
        members.getLast().booked = ticket.booked();
        return members.getLast();
    }

    /**
     * Whether the room may tick. While the relay has no lease from its fleet, at least half of the players must be
     * live, counted against the most that the room has had since the lease was last held.
     */
    boolean mayRun(boolean leased, long now) {
        int players = (int) members.stream()
                .filter(member -> member.plays() && !member.gone)
                .count();
        mostPlayers = leased ? players : Math.max(mostPlayers, players);
        return leased
                || 2
                                * members.stream()
                                        .filter(member -> member.plays()
                                                && member.connection != null
                                                && member.connection.wasHeardWithin(LIVE_NANOS, now))
                                        .count()
                        >= mostPlayers;
    }

    /** Returns the connection's member, or drops the connection and returns null. */
    @Nullable
    RoomMember admit(Connection connection, WireMessage.Hello hello, long now) {
        RoomMember known = members.stream()
                .filter(member -> !member.gone
                        && member.caller.token().equals(hello.caller().token()))
                .findFirst()
                .orElse(null);
        if (known != null) {
            return readmit(known, connection, hello, now);
        }
        if (hello.returning()) {
            connection.drop(Cause.UNKNOWN_TOKEN, "The token has no place in this room", now);
            return null;
        }
        List<Integer> free = (hello.wishes().seats().isEmpty()
                        ? IntStream.range(0, seats).boxed()
                        : hello.wishes().seats().stream())
                .filter(this::isFree)
                .limit(hello.players())
                .toList();
        if (free.size() < hello.players() && !hello.wishes().seats().isEmpty()) {
            connection.drop(
                    Cause.ROOM_FULL,
                    "The room has not all of the seats " + hello.wishes().seats() + " free",
                    now);
            return null;
        } else if (free.size() < hello.players()) {
            connection.drop(Cause.ROOM_FULL, "The room has " + free.size() + " of its " + seats + " seats free", now);
            return null;
        }
        if (hello.players() == 0 && !connection.trusted && !makeRoomForSpectator()) {
            connection.drop(Cause.ROOM_FULL, "The room has its limit of " + MAX_SPECTATORS + " spectators", now);
            return null;
        }
        members.add(new RoomMember(hello, free, connection.trusted, 0));
        return members.getLast();
    }

    /** A member that left stays until its last commands have run, if ticks still do. */
    void expire(boolean started, boolean ticking, long now) {
        long hold = started ? holdNanos : invited.isEmpty() ? HOLD_BEFORE_START_NANOS : HOLD_FOR_REMATCH_NANOS;
        members.removeIf(member -> member.gone
                ? member.commands.isEmpty() || !ticking
                : member.connection == null && now - member.stageSince > hold);
    }

    /** Holds the seats of a finished match's players. */
    void inviteFrom(Roster finished, Identity identity, long now) {
        finished.members.stream()
                .filter(member -> member.plays() && !member.gone)
                .forEach(before -> {
                    members.add(new RoomMember(before, identity, now));
                    invited.put(members.getLast(), before);
                });
    }

    /** Whether a rematch still waits for a player of the match before. One who has left that match loses the seat here. */
    boolean awaitsInvited(long now) {
        invited.forEach((member, before) -> {
            if (member.connection == null) {
                member.gone |= before.gone;
            } else {
                before.drop(RoomMember.REPLACED.cause(), RoomMember.REPLACED.detail(), now);
                before.gone = true;
            }
        });
        invited.keySet().removeIf(member -> member.connection != null || !members.contains(member));
        return !invited.isEmpty();
    }

    /** Returns why a member cannot have this change of its seats, or makes the change and returns null. */
    @Nullable
    String reseat(RoomMember member, WireMessage.Reseat wish, long now) {
        if (!member.plays() || !member.player.isEmpty()) {
            return member.plays() ? "The lobby gives out this room's seats" : "A spectator has no seats";
        } else if (!member.reseats.take(1, now)) {
            return "The seats were changed too often";
        }
        List<Integer> next = new ArrayList<>(member.seats);
        if (!wish.joins()) {
            if (next.size() == 1 || !next.remove(Integer.valueOf(wish.seat()))) {
                return "A client keeps at least one seat, and gives up only its own";
            }
            member.reseat(next, List.of());
            return null;
        }
        int seat = wish.seat() == WireMessage.Reseat.ANY
                ? IntStream.range(0, seats).filter(this::isFree).findFirst().orElse(seats)
                : wish.seat();
        if (next.size() == ProtocolLimits.PLAYERS_PER_CONNECTION) {
            return "A client has up to " + ProtocolLimits.PLAYERS_PER_CONNECTION + " players";
        } else if (!isFree(seat)) {
            return wish.seat() == WireMessage.Reseat.ANY
                    ? "The room has no free seat"
                    : "Seat " + seat + " is not free";
        }
        next.add(seat);
        member.reseat(
                next,
                wish.setup().stream().map(bytes -> new Payload(seat, bytes)).toList());
        return null;
    }

    private boolean isFree(int seat) {
        return seat < seats && members.stream().noneMatch(member -> member.seats.contains(seat));
    }

    int connectedPlayers() {
        return members.stream()
                .filter(member -> member.connection != null)
                .mapToInt(member -> member.seats.size())
                .sum();
    }

    private static @Nullable RoomMember readmit(
            RoomMember known, Connection connection, WireMessage.Hello hello, long now) {
        // A client of the latest protocol may have changed its seats, and learns them from the welcome.
        MalformedException.require(
                known.seats.size() == hello.players()
                        || (hello.wishes().isLatest() && known.plays() && hello.players() > 0),
                "the token is for another number of players");
        WireMessage.Goodbye overtaken = known.hearAgain(hello.caller());
        if (overtaken != null) {
            connection.drop(overtaken, now);
            return null;
        }
        known.drop(RoomMember.REPLACED.cause(), RoomMember.REPLACED.detail(), now);
        known.wishes = hello.wishes();
        return known;
    }

    private boolean makeRoomForSpectator() {
        List<RoomMember> spectators =
                members.stream().filter(member -> !member.votes()).toList();
        return spectators.size() < MAX_SPECTATORS
                || spectators.stream()
                        .filter(member -> member.connection == null)
                        .findFirst()
                        .map(members::remove)
                        .orElse(false);
    }
}
