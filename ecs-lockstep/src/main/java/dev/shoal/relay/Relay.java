package dev.shoal.relay;

import static java.util.Objects.requireNonNull;

import dev.shoal.background.Scheduler;
import dev.shoal.bounds.Nanos;
import dev.shoal.bounds.TokenBucket;
import dev.shoal.consensus.SnapshotVote;
import dev.shoal.isolation.Failures;
import dev.shoal.link.Cause;
import dev.shoal.link.Link;
import dev.shoal.link.Token;
import dev.shoal.match.MatchOptions;
import dev.shoal.wire.Identity;
import dev.shoal.wire.Ticket;
import dev.shoal.wire.WireMessage;
import dev.shoal.world.WorldOptions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Rooms, made on demand and removed when empty. It is a state machine for one thread: a transport gives it connections,
 * their bytes and the time, which is in nanoseconds from any origin and never goes back.
 */
public final class Relay implements AutoCloseable {
    static final WireMessage.Goodbye MOVED =
            new WireMessage.Goodbye(Cause.MOVED, "The room has moved to another relay");

    private static final WireMessage.Goodbye SHUT_DOWN =
            new WireMessage.Goodbye(Cause.RELAY_CLOSED, "The relay has shut down");
    private static final int WATCHES_PER_SECOND = 20;

    /** While it drains, a room whose clients have all lost their links waits only this long for them. */
    private static final long DRAIN_HOLD_NANOS = 10 * Nanos.SECOND;

    private static final long TERMS_PATIENCE_NANOS = 3 * Nanos.SECOND;

    final Failures failures = new Failures();

    private final RelayOptions options;

    private final RelayGroup group;
    private final RelayGroup.Load load;

    /** How many of the group's rooms are counted for this relay. */
    private int countedRooms;

    /** The one game that it takes, if it runs one. */
    private final @Nullable Identity ownGame;

    private final @Nullable TicketCheck tickets;
    private final Set<Connection> connections = new LinkedHashSet<>();
    private final Map<String, Room> rooms = new LinkedHashMap<>();
    private final Map<String, RoomMigration> migrations = new LinkedHashMap<>();
    private final Map<String, Referee> referees = new LinkedHashMap<>();

    private final EventDispatcher dispatcher;
    private final Scheduler tasks;
    private final TokenBucket watches = new TokenBucket(1, WATCHES_PER_SECOND);
    /** The clients whose room's terms are being looked up. */
    private final List<Waiting> waiting = new ArrayList<>();

    private boolean closed;

    private record Waiting(Connection connection, WireMessage.Hello hello, Ticket ticket, long since) {}

    /** Throws {@link IllegalArgumentException} if its options have a game that no match could play. */
    public Relay(RelayOptions options) {
        this(new RelayGroup(options));
    }

    private Relay(RelayGroup group) {
        this.group = group;
        options = group.options;
        ownGame = group.ownGame;
        tickets = group.tickets;
        load = group.join();
        tasks = new Scheduler(options.worker);
        dispatcher = new EventDispatcher(options.listeners, group);
    }

    /**
     * Another relay, for another thread. The two share their limits, their memory of tickets, their listeners, which never run at once, and
     * {@link #drain}. All the connections for one room must go to the same one. Any thread may call this.
     */
    public Relay sibling() {
        return new Relay(group);
    }

    /** Takes a new connection, or refuses it over the link and closes that. */
    public Port accept(Link link, long nowNanos) {
        Connection connection = new Connection(this, link, false, nowNanos);
        if (closed) {
            connection.drop(SHUT_DOWN, nowNanos);
        } else if (!RelayGroup.take(group.connections, options.connections)) {
            connection.drop(
                    Cause.RELAY_FULL, "The relay has its limit of " + options.connections + " connections", nowNanos);
        } else {
            connections.add(connection);
        }
        return connection;
    }

    /**
     * Runs the rooms' clocks and timers. A tick goes out at the first call after its time, so call it every few
     * milliseconds. If a listener or a link has thrown, it does all of its work first and then throws that.
     */
    public void advance(long nowNanos) {
        if (watches.take(1, nowNanos)) {
            List.copyOf(connections).forEach(connection -> connection.watch(nowNanos));
            if (load.owesRoom.getAndSet(false)) {
                removeLongestDeserted(nowNanos);
            }
            load.longestDesertedNanos = rooms.values().stream()
                    .mapToLong(room -> room.desertedNanos(nowNanos))
                    .max()
                    .orElse(-1);
            freeMemory(nowNanos);
            Map.copyOf(migrations).forEach((name, migration) -> finishMigration(name, migration, nowNanos));
            Membership fleet = options.membership;
            if (fleet != null) {
                rooms.values().stream()
                        .filter(room -> fleet.hasMoved(room.name(), room.epoch))
                        .toList()
                        .forEach(room -> remove(room, MOVED, nowNanos));
            }
        }
        waiting.removeIf(each -> each.connection.isClosed() || enterOnTerms(each, nowNanos));
        tasks.advance();
        referees.values().forEach(referee -> referee.advance(nowNanos));
        List<Room> over = new ArrayList<>();
        for (Room room : rooms.values()) {
            if (!room.advance(nowNanos) || (group.draining && room.desertedNanos(nowNanos) > DRAIN_HOLD_NANOS)) {
                over.add(room);
            }
        }
        over.forEach(room -> remove(room, room.ending(), nowNanos));
        countRooms();
        deliverEvents();
    }

    /** From now on it refuses new rooms, but for those that a lobby has already given it. Those that exist go on, and can be joined. */
    public void drain() {
        group.draining = true;
    }

    /** The number of rooms, those that wait for their players included. */
    public int rooms() {
        return rooms.size() + migrations.size();
    }

    /** As {@link #rooms}, for it and its {@linkplain #sibling siblings} together. Any thread may call this. */
    public int roomsInAll() {
        return group.rooms.get();
    }

    /** Tells every client, closes its link, finishes the replays, and frees its worlds. */
    @Override
    public void close() {
        closed = true;
        List.copyOf(rooms.values()).forEach(room -> remove(room, SHUT_DOWN, 0));
        migrations.clear();
        tasks.close();
        List.copyOf(connections).forEach(connection -> connection.drop(SHUT_DOWN, 0));
        countRooms();
        load.hold(0, 0);
        group.leave(load);
        deliverEvents();
    }

    void forget(Connection closedConnection) {
        if (connections.remove(closedConnection)) {
            group.connections.decrementAndGet();
        }
    }

    private void countRooms() {
        if (rooms() != countedRooms) {
            group.rooms.addAndGet(rooms() - countedRooms);
            countedRooms = rooms();
        }
    }

    /** Counts a room that is about to open, in place of a deserted one if need be. Returns false if there is no space for it. */
    private boolean makeSpaceForRoom(long now) {
        countRooms();
        if (!RelayGroup.take(group.rooms, options.rooms)) {
            if (!removeLongestDeserted(now) && !group.borrowRoom(load)) {
                return false;
            }
            group.rooms.incrementAndGet();
        }
        countedRooms++;
        return true;
    }

    void tell(RelayEvent event) {
        dispatcher.add(event);
    }

    /** Hands a connection to its room, or drops it. */
    void admit(Connection connection, WireMessage.Hello hello, long now) {
        String name = hello.room().name();
        if (hello.thin() != (options.thin != null)) {
            connection.drop(
                    Cause.MODE,
                    hello.thin()
                            ? "The relay does not run the game, so it takes no thin client"
                            : "The relay takes only thin clients",
                    now);
            return;
        }
        Ticket ticket = null;
        if (tickets != null
                && !connection.trusted
                && hello.players() == 0
                && hello.ticket().length > 0
                && !rooms.containsKey(name)) {
            // Its ticket stays unspent, and it dials again. Only players open a room or bring it here.
            connection.drop(Cause.MOVED, "The room is not open yet", now);
            return;
        } else if (tickets != null && !connection.trusted) {
            ticket = tickets.admit(
                    connection, hello, given -> holds(hello.caller().token(), given), now);
            if (ticket == null || !settleEpoch(connection, ticket, now)) {
                return;
            }
        }
        if (ticket == null || !name.startsWith(Ticket.FIXED)) {
            enter(connection, hello, ticket, seedOf(hello), now);
        } else if (!enterOnTerms(new Waiting(connection, hello, ticket, now), now)) {
            connection.holdForTerms();
            waiting.add(new Waiting(connection, hello, ticket, now));
        }
    }

    /** Returns whether the wait is over. */
    private boolean enterOnTerms(Waiting client, long now) {
        RoomTerms terms = requireNonNull(options.membership).terms(client.ticket.room());
        if (terms != null && settleEpoch(client.connection, client.ticket, now)) {
            enter(client.connection, terms.impose(client.hello), client.ticket, terms.seed(), now);
        } else if (terms == null && now - client.since > TERMS_PATIENCE_NANOS) {
            client.connection.drop(Cause.MOVED, "The relay cannot read the room's terms", now);
        }
        return terms != null || client.connection.isClosed();
    }

    private void enter(
            Connection connection, WireMessage.Hello hello, @Nullable Ticket ticket, OptionalLong seed, long now) {
        String name = hello.room().name();
        WireMessage.Goodbye refusal =
                rooms.containsKey(name) || migrations.containsKey(name) ? null : refusalOfNewRoom(hello, ticket, now);
        if (refusal != null) {
            connection.drop(refusal, now);
        } else if (ticket != null && ticket.epoch() > 0 && !rooms.containsKey(name)) {
            int epoch = ticket.epoch();
            migrations
                    .computeIfAbsent(name, _ -> new RoomMigration(epoch, tasks, now))
                    .admit(new RoomMigration.Applicant(connection, hello, ticket), now);
        } else {
            Room room = Optional.ofNullable(rooms.get(name)).orElseGet(() -> open(hello, seed, 0, null, null, now));
            (room.isAskedForRematch(hello)
                            ? open(
                                    room.founder,
                                    seed.isPresent() && name.startsWith(Ticket.FIXED) ? seed : seedOf(room.founder),
                                    room.epoch,
                                    null,
                                    room,
                                    now)
                            : room)
                    .admit(connection, hello, ticket, now);
        }
    }

    private boolean holds(Token token, Ticket ticket) {
        Room room = rooms.get(ticket.room());
        RoomMigration migration = migrations.get(ticket.room());
        return (room != null && room.epoch == ticket.epoch() && room.holds(token, ticket.seat()))
                || (migration != null && migration.epoch == ticket.epoch() && migration.holds(token, ticket.seat()));
    }

    /**
     * Compares the ticket's epoch (how often its room has moved between relays) with that of the room here. Ends the
     * room if that is older. Drops the connection and returns false if the ticket is older.
     */
    private boolean settleEpoch(Connection connection, Ticket ticket, long now) {
        Room room = rooms.get(ticket.room());
        RoomMigration migration = migrations.get(ticket.room());
        int epoch = room != null ? room.epoch : migration != null ? migration.epoch : ticket.epoch();
        if (ticket.epoch() < epoch) {
            connection.drop(MOVED, now);
        } else if (ticket.epoch() > epoch && room != null) {
            remove(room, MOVED, now);
        } else if (ticket.epoch() > epoch) {
            abandon(ticket.room(), MOVED, now);
        }
        return ticket.epoch() >= epoch;
    }

    private OptionalLong seedOf(WireMessage.Hello hello) {
        return options.thin == null ? hello.room().seed() : options.thin.seed;
    }

    private Room open(
            WireMessage.Hello hello,
            OptionalLong seed,
            int epoch,
            SnapshotVote.@Nullable Agreed state,
            @Nullable Room finished,
            long now) {
        Optional.ofNullable(referees.remove(hello.room().name())).ifPresent(Referee::close);
        Room room = new Room(
                hello, seed.orElseGet(group.seeds::nextLong), epoch, options, tasks, this::tell, finished, now);
        rooms.put(room.name(), room);
        if (state != null) {
            room.resume(state, now);
        }
        if (options.referee != null && options.thin == null) {
            WorldOptions world = options.referee.world().withRevision(refereeRevision(options.referee, hello));
            MatchOptions game = options.worker == null ? options.referee : options.referee.withWorker(options.worker);
            referees.put(room.name(), new Referee(this, game.withWorld(world), hello.room(), now));
        }
        return room;
    }

    private void finishMigration(String name, RoomMigration migration, long now) {
        RoomMigration.Outcome outcome = migration.advance(now);
        if (outcome != null) {
            migrations.remove(name);
            RoomTerms terms = name.startsWith(Ticket.FIXED)
                    ? requireNonNull(options.membership).terms(name)
                    : null;
            WireMessage.Hello founder = outcome.founder().hello();
            Room room = open(
                    founder,
                    terms == null ? seedOf(founder) : terms.seed(),
                    migration.epoch,
                    outcome.state(),
                    null,
                    now);
            migration
                    .applicants()
                    .forEach(applicant -> room.admit(
                            applicant.connection(), applicant.hello().asNewcomer(), applicant.ticket(), now));
        } else if (migration.isHopeless(now)) {
            abandon(
                    name,
                    new WireMessage.Goodbye(
                            Cause.STATE_LOST,
                            "For two minutes, most of the room's players did not bring a state that they agree on"),
                    now);
        }
    }

    private void abandon(String name, WireMessage.Goodbye why, long now) {
        RoomMigration migration = requireNonNull(migrations.remove(name));
        migration.applicants().forEach(applicant -> applicant.connection().drop(why, now));
        requireNonNull(tickets).close(name, migration.epoch, why.cause() == Cause.MOVED);
    }

    private void freeMemory(long now) {
        WireMessage.Goodbye why =
                new WireMessage.Goodbye(Cause.RELAY_FULL, "The relay is short of memory, and this room held the most");
        while (isShortOfMemory()) {
            Room room = rooms.values().stream()
                    .max(Comparator.comparingLong(Room::heldBytes))
                    .orElse(null);
            Map.Entry<String, RoomMigration> migration = migrations.entrySet().stream()
                    .max(Comparator.comparingLong(each -> each.getValue().heldBytes()))
                    .orElse(null);
            if (room != null
                    && (migration == null
                            || room.heldBytes() >= migration.getValue().heldBytes())) {
                if (!room.dropJoiner(now)) {
                    remove(room, why, now);
                }
            } else {
                abandon(requireNonNull(migration).getKey(), why, now);
            }
        }
    }

    private boolean isShortOfMemory() {
        LongSummaryStatistics held = LongStream.concat(
                        rooms.values().stream().mapToLong(Room::heldBytes),
                        migrations.values().stream().mapToLong(RoomMigration::heldBytes))
                .summaryStatistics();
        load.hold(held.getSum(), Math.max(0, held.getMax()));
        return load.mustFree();
    }

    /**
     * Removes the room that has had no connected client for longest, and returns whether there was one. Without this, a
     * client that opens rooms and hangs up could use up the limit on rooms.
     */
    private boolean removeLongestDeserted(long now) {
        Optional<Room> deserted = rooms.values().stream()
                .max(Comparator.comparingLong(each -> each.desertedNanos(now)))
                .filter(room -> room.desertedNanos(now) >= 0);
        deserted.ifPresent(room -> remove(room, new WireMessage.Goodbye(Cause.RELAY_FULL, "The room is over"), now));
        return deserted.isPresent();
    }

    private void remove(Room room, WireMessage.Goodbye why, long now) {
        rooms.remove(room.name());
        Optional.ofNullable(referees.remove(room.name())).ifPresent(Referee::close);
        room.close(why, now);
        // One that never began may still have a player on the way.
        if (tickets != null && (room.hasEverBegun() || why.cause() == Cause.MOVED)) {
            tickets.close(room.name(), room.epoch, why.cause() == Cause.MOVED);
        }
    }

    private void deliverEvents() {
        dispatcher.deliver(failures);
        failures.rethrow();
    }

    private WireMessage.@Nullable Goodbye refusalOfNewRoom(WireMessage.Hello hello, @Nullable Ticket ticket, long now) {
        boolean moves = ticket != null && ticket.epoch() > hello.epoch();
        if (hello.returning() && !moves) {
            return new WireMessage.Goodbye(
                    Cause.UNKNOWN_TOKEN, "The room " + hello.room().name() + " is gone");
        } else if (moves && hello.thin() && hello.lastFrame() > 0) {
            return new WireMessage.Goodbye(
                    Cause.STATE_LOST, "The server of this thin match is gone, and only it had the world");
        } else if (group.draining && ticket == null) {
            return new WireMessage.Goodbye(Cause.RELAY_CLOSED, "The relay is shutting down, and takes no new rooms");
        } else if (!makeSpaceForRoom(now)) {
            return new WireMessage.Goodbye(Cause.RELAY_FULL, "The relay has its limit of " + options.rooms + " rooms");
        }
        if (ownGame == null) {
            return null;
        } else if (options.referee != null && options.thin == null) {
            int revision = refereeRevision(options.referee, hello);
            return hello.identity().differenceFrom(ownGame.withRevision(revision), "the referee");
        }
        return hello.identity().withRevision(ownGame.revision()).differenceFrom(ownGame, "the server");
    }

    /** A referee plays a room under its first client's revision, unless its own options choose one. */
    private static int refereeRevision(MatchOptions referee, WireMessage.Hello first) {
        return referee.world().revision().orElse(Math.min(first.identity().revision(), WorldOptions.latestRevision()));
    }
}
