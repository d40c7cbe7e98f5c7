package dev.shoal.relay;

import dev.shoal.bounds.Bucket;
import dev.shoal.bounds.Nanos;
import dev.shoal.link.Cause;
import dev.shoal.link.Link;
import dev.shoal.match.MatchOptions;
import dev.shoal.runtime.Harness;
import dev.shoal.wire.Identity;
import dev.shoal.wire.Message;
import java.security.SecureRandom;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Rooms, made on demand and removed when empty. It is a state machine for one thread: a transport gives it connections,
 * their bytes and the time, which is in nanoseconds from any origin and never goes back.
 */
public final class Relay implements AutoCloseable {
    private static final int WATCHES_PER_SECOND = 20;

    /** While it drains, a room whose clients have all lost their links waits only this long for them. */
    private static final long DRAIN_HOLD_NANOS = 10 * Nanos.SECOND;

    private final RelayOptions options;
    private final @Nullable Identity refereed;
    private final Set<Connection> connections = new LinkedHashSet<>();
    private final Map<String, Room> rooms = new LinkedHashMap<>();
    private final Map<String, Referee> referees = new LinkedHashMap<>();
    private final SecureRandom seeds = new SecureRandom();
    private final Deque<RelayEvent> events = new ArrayDeque<>();
    private final Bucket watches = new Bucket(1, WATCHES_PER_SECOND);
    private boolean draining;
    private boolean closed;

    public Relay(RelayOptions options) {
        this.options = options;
        MatchOptions referee = options.referee;
        refereed =
                referee == null ? null : Identity.of(new Harness(referee.game()), referee.version(), referee.world());
    }

    /** Takes a new connection, or refuses it over the link and closes that. */
    public Port accept(Link link, long nowNanos) {
        Connection connection = new Connection(this, link, false, nowNanos);
        if (closed) {
            connection.drop(Cause.RELAY_CLOSED, "The relay has shut down", nowNanos);
        } else if (connections.size() >= options.connections) {
            connection.drop(
                    Cause.RELAY_FULL, "The relay has its limit of " + options.connections + " connections", nowNanos);
        } else {
            connections.add(connection);
        }
        return connection;
    }

    /** Runs the rooms' clocks and timers. A tick goes out at the first call after its time, so call it every few milliseconds. */
    public void advance(long nowNanos) {
        if (watches.take(1, nowNanos)) {
            connections.forEach(connection -> connection.watch(nowNanos));
            connections.removeIf(Connection::isClosed);
            freeMemory(nowNanos);
        }
        referees.values().forEach(referee -> referee.advance(nowNanos));
        List<Room> over = new ArrayList<>();
        for (Room room : rooms.values()) {
            if (!room.advance(nowNanos) || (draining && room.desertedNanos(nowNanos) > DRAIN_HOLD_NANOS)) {
                over.add(room);
            }
        }
        over.forEach(room -> remove(room, Cause.RELAY_CLOSED, "The room is over", nowNanos));
        deliverEvents();
    }

    /** From now on it refuses new rooms. Those that exist go on, and can be joined. */
    public void drain() {
        draining = true;
    }

    public int rooms() {
        return rooms.size();
    }

    /** Tells every client, closes its link, finishes the replays, and frees the referees' worlds. */
    @Override
    public void close() {
        closed = true;
        List.copyOf(rooms.values()).forEach(room -> remove(room, Cause.RELAY_CLOSED, "The relay has shut down", 0));
        connections.forEach(connection -> connection.drop(Cause.RELAY_CLOSED, "The relay has shut down", 0));
        connections.clear();

        deliverEvents();
    }

    void tell(RelayEvent event) {
        events.add(event);
    }

    /** Hands a connection to its room, or drops it. */
    void admit(Connection connection, Message.Hello hello, long now) {
        Room room = rooms.get(hello.room().name());
        if (room == null) {
            Message.Goodbye refusal = refusalOfNewRoom(hello, now);
            if (refusal != null) {
                connection.drop(refusal.cause(), refusal.detail(), now);
                return;
            }
            room = new Room(hello, hello.room().seed().orElseGet(seeds::nextLong), options, this::tell);
            rooms.put(room.name(), room);
            if (options.referee != null) {
                referees.put(room.name(), new Referee(this, options.referee, hello.room(), now));
            }
        }
        room.admit(connection, hello, now);
    }

    private void freeMemory(long now) {
        long held = rooms.values().stream().mapToLong(Room::heldBytes).sum();
        while (held > options.memoryLimitBytes) {
            Room largest = Collections.max(rooms.values(), Comparator.comparingLong(Room::heldBytes));
            held -= largest.heldBytes();
            remove(largest, Cause.RELAY_FULL, "The relay is short of memory, and this room held the most", now);
        }
    }

    /** Otherwise whoever opens rooms and hangs up could take them all. */
    private boolean removeLongestDeserted(long now) {
        Room room = Collections.max(rooms.values(), Comparator.comparingLong(each -> each.desertedNanos(now)));
        boolean deserted = room.desertedNanos(now) >= 0;
        if (deserted) {
            remove(room, Cause.RELAY_FULL, "The room is over", now);
        }
        return deserted;
    }

    private void remove(Room room, Cause cause, String detail, long now) {
        rooms.remove(room.name());
        Optional.ofNullable(referees.remove(room.name())).ifPresent(Referee::close);
        room.close(cause, detail, now);
    }

    /** If a listener throws, the later events wait for the next call. */
    private void deliverEvents() {
        while (!events.isEmpty()) {
            options.listener.accept(events.removeFirst());
        }
    }

    private Message.@Nullable Goodbye refusalOfNewRoom(Message.Hello hello, long now) {
        if (hello.returning()) {
            return new Message.Goodbye(
                    Cause.UNKNOWN_TOKEN, "The room " + hello.room().name() + " is gone");
        } else if (draining) {
            return new Message.Goodbye(Cause.RELAY_CLOSED, "The relay is shutting down, and takes no new rooms");
        } else if (rooms.size() >= options.rooms && !removeLongestDeserted(now)) {
            return new Message.Goodbye(Cause.RELAY_FULL, "The relay has its limit of " + options.rooms + " rooms");
        }
        return refereed == null ? null : hello.identity().differenceFrom(refereed, "the referee");
    }
}
