package dev.shoal.relay;

import dev.shoal.bounds.Bucket;
import dev.shoal.link.Cause;
import dev.shoal.link.Link;
import dev.shoal.match.MatchOptions;
import dev.shoal.runtime.Harness;
import dev.shoal.wire.Identity;
import dev.shoal.wire.Message;
import java.security.SecureRandom;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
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
        }
        referees.values().forEach(referee -> referee.advance(nowNanos));
        for (Iterator<Room> each = rooms.values().iterator(); each.hasNext(); ) {
            Room room = each.next();
            if (!room.advance(nowNanos)) {
                each.remove();
                room.close();
                Optional.ofNullable(referees.remove(room.name())).ifPresent(Referee::close);
            }
        }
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
        rooms.values().forEach(Room::close);
        connections.forEach(connection -> connection.drop(Cause.RELAY_CLOSED, "The relay has shut down", 0));
        connections.clear();
        referees.values().forEach(Referee::close);
        referees.clear();
        rooms.clear();
        deliverEvents();
    }

    void tell(RelayEvent event) {
        events.add(event);
    }

    /** Hands a connection to its room, or drops it. */
    void admit(Connection connection, Message.Hello hello, long now) {
        Room room = rooms.get(hello.room().name());
        if (room == null) {
            Message.Goodbye refusal = refusalOfNewRoom(hello);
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

    /** If a listener throws, the later events wait for the next call. */
    private void deliverEvents() {
        while (!events.isEmpty()) {
            options.listener.accept(events.removeFirst());
        }
    }

    private Message.@Nullable Goodbye refusalOfNewRoom(Message.Hello hello) {
        if (hello.returning()) {
            return new Message.Goodbye(
                    Cause.UNKNOWN_TOKEN, "The room " + hello.room().name() + " is gone");
        } else if (draining) {
            return new Message.Goodbye(Cause.RELAY_CLOSED, "The relay is shutting down, and takes no new rooms");
        } else if (rooms.size() >= options.rooms) {
            return new Message.Goodbye(Cause.RELAY_FULL, "The relay has its limit of " + options.rooms + " rooms");
        }
        return refereed == null ? null : hello.identity().differenceFrom(refereed, "the referee");
    }
}
