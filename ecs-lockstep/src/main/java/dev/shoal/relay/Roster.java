package dev.shoal.relay;

import dev.shoal.bounds.Nanos;
import dev.shoal.link.Cause;
import dev.shoal.wire.MalformedException;
import dev.shoal.wire.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A room's members, in the order in which they came. */
final class Roster {
    private static final int MAX_SPECTATORS = 256;
    private static final long HOLD_BEFORE_START_NANOS = 30 * Nanos.SECOND;

    final List<Member> members = new ArrayList<>();
    private final int seats;
    private final long holdNanos;

    Roster(int seats, int holdSeconds) {
        this.seats = seats;
        this.holdNanos = holdSeconds * Nanos.SECOND;
    }

    /** Returns the connection's member, or drops the connection and returns null. */
    @Nullable
    Member admit(Connection connection, Message.Hello hello, long now) {
        Member known = members.stream()
                .filter(member -> !member.gone
                        && member.caller.token().equals(hello.caller().token()))
                .findFirst()
                .orElse(null);
        if (known != null) {
            MalformedException.require(
                    known.seats.size() == hello.players(), "the token is for another number of players");
            Message.Goodbye overtaken = known.hearAgain(hello.caller());
            if (overtaken != null) {
                connection.drop(overtaken.cause(), overtaken.detail(), now);
                return null;
            }
            known.drop(Member.REPLACED.cause(), Member.REPLACED.detail(), now);
            return known;
        }
        if (hello.returning()) {
            connection.drop(Cause.UNKNOWN_TOKEN, "The token has no place in this room", now);
            return null;
        }
        List<Integer> free = IntStream.range(0, seats)
                .filter(seat -> members.stream().noneMatch(member -> member.seats.contains(seat)))
                .limit(hello.players())
                .boxed()
                .toList();
        if (free.size() < hello.players()) {
            connection.drop(Cause.ROOM_FULL, "The room has " + free.size() + " of its " + seats + " seats free", now);
            return null;
        }
        if (hello.players() == 0 && !connection.trusted && !makeRoomForSpectator()) {
            connection.drop(Cause.ROOM_FULL, "The room has its limit of " + MAX_SPECTATORS + " spectators", now);
            return null;
        }
        members.add(new Member(hello, free, connection.trusted));
        return members.getLast();
    }

    /** A member that left stays until its last commands have run, if ticks still do. */
    void expire(boolean started, boolean ticking, long now) {
        long hold = started ? holdNanos : HOLD_BEFORE_START_NANOS;
        members.removeIf(member -> member.gone
                ? member.commands.isEmpty() || !ticking
                : member.connection == null && now - member.stageSince > hold);
    }

    int connectedPlayers() {
        return members.stream()
                .filter(member -> member.connection != null)
                .mapToInt(member -> member.seats.size())
                .sum();
    }

    private boolean makeRoomForSpectator() {
        List<Member> spectators =
                members.stream().filter(member -> !member.votes()).toList();
        return spectators.size() < MAX_SPECTATORS
                || spectators.stream()
                        .filter(member -> member.connection == null)
                        .findFirst()
                        .map(members::remove)
                        .orElse(false);
    }
}
