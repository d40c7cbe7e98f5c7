package dev.shoal.relay;

import static dev.shoal.wire.MalformedException.require;
import static java.util.Objects.requireNonNull;

import dev.shoal.background.Scheduler;
import dev.shoal.bounds.Nanos;
import dev.shoal.consensus.ChecksumVote;
import dev.shoal.consensus.LateJoins;
import dev.shoal.consensus.ResultVote;
import dev.shoal.consensus.SnapshotVote;
import dev.shoal.isolation.Failures;
import dev.shoal.link.Cause;
import dev.shoal.link.MatchResult;
import dev.shoal.link.RoomOptions;
import dev.shoal.link.Token;
import dev.shoal.room.FrameBuilder;
import dev.shoal.room.FrameLog;
import dev.shoal.room.MemberConnection;
import dev.shoal.room.MemberStreams;
import dev.shoal.room.RoomClock;
import dev.shoal.room.RoomMember;
import dev.shoal.room.SeatChanges;
import dev.shoal.room.TransferIds;
import dev.shoal.wire.Identity;
import dev.shoal.wire.MalformedException;
import dev.shoal.wire.Payload;
import dev.shoal.wire.Ticket;
import dev.shoal.wire.WireMessage;
import dev.shoal.world.SeatStatus;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One match on the relay. It takes its members' messages, and whenever a tick is due it seals a frame: it fixes that
 * tick's inputs and commands for good.
 */
final class Room {
    /** The clock stops when every player's acknowledgement is this far behind, so that one can always catch up. */
    private static final int UNHEARD_SECONDS = 30;

    /** Between ticks, a room with no news looks at its timers and transfers only this often. */
    private static final long REST_NANOS = 40 * Nanos.MILLISECOND;

    private static final WireMessage.Goodbye OVER = new WireMessage.Goodbye(Cause.RELAY_CLOSED, "The room is over");

    /** How often it has moved between relays. */
    final int epoch;

    /** How many rematches came before it. */
    final int round;

    /** The hello that made it, or that made its first round. */
    final WireMessage.Hello founder;

    private final SeatChanges changes;

    /** The round before, until its clients have left it. */
    private @Nullable Room previous;

    private @Nullable MatchResult result;

    /** Whether a rematch has taken its place. */
    private boolean retired;

    private final RoomOptions rules;
    private final Identity identity;
    private final int seats;
    private final long seed;
    private final List<Payload> setup;
    private final Roster roster;
    private final RoomClock clock;
    private final FrameBuilder frameBuilder;
    private final FrameLog log;
    private final MemberStreams streams;
    private final Scheduler tasks;
    private final ChecksumVote checksumVote;
    private final Recorder recorder;
    private final RelayOptions options;
    private final String password;
    private final Consumer<RelayEvent> events;
    /** Once the match has begun, a room has {@code thinServer} if its clients are thin, and otherwise {@code joins}. */
    private @Nullable LateJoins joins;

    private @Nullable ThinServer thinServer;
    private boolean failed;

    private final long tailTicks;
    private final TransferIds ids = new TransferIds();
    private boolean hasNews;
    private long advancedAt;

    Room(
            WireMessage.Hello first,
            long seed,
            int epoch,
            RelayOptions options,
            Scheduler tasks,
            Consumer<RelayEvent> events,
            @Nullable Room finished,
            long now) {
        founder = first;
        round = finished == null ? first.wishes().round() : finished.round + 1;
        this.tasks = tasks;
        this.epoch = epoch;
        this.events = events;
        rules = first.room();
        password = first.caller().password();
        identity = options.thin == null ? first.identity() : first.identity().withRevision(options.thin.revision());
        seats = first.seats();
        this.seed = seed;
        setup = first.roomSetup();
        roster = new Roster(seats, options.holdSeconds);
        clock = new RoomClock(rules, identity.ticksPerSecond(), seats);
        changes = new SeatChanges(setup);
        frameBuilder = new FrameBuilder(rules, identity, seats, changes);
        log = new FrameLog(identity, seats);
        streams = new MemberStreams(roster.members, log, clock, identity.ticksPerSecond());
        tailTicks = (long) options.tailSeconds * identity.ticksPerSecond();
        checksumVote = new ChecksumVote(
                roster.members,
                ids,
                tailTicks + identity.ticksPerSecond(),
                desync -> events.accept(new RelayEvent.Desynced(rules.name(), desync.tick(), desync.oddSeats())));
        this.options = options;
        recorder =
                new Recorder(identity, failure -> events.accept(new RelayEvent.RecordingFailed(rules.name(), failure)));
        if (finished == null) {
            events.accept(new RelayEvent.RoomOpened(rules.name(), identity.game()));
        } else {
            finished.retire(now);
            previous = finished;
            roster.inviteFrom(finished.roster, identity, now);
            events.accept(new RelayEvent.Rematch(rules.name(), round));
        }
    }

    /** Whether a hello asks for the next round, from one of the players of a match that has finished. */
    boolean isAskedForRematch(WireMessage.Hello hello) {
        return result != null
                && hello.wishes().round() == round + 1
                && roster.members.stream()
                        .anyMatch(member -> member.plays()
                                && !member.gone
                                && member.caller.token().equals(hello.caller().token()));
    }

    boolean isRetired() {
        return retired;
    }

    private void retire(long now) {
        retired = true;
        Optional.ofNullable(previous).ifPresent(older -> older.close(OVER, now));
        previous = null;
    }

    String name() {
        return rules.name();
    }

    boolean holds(Token token, int seat) {
        return roster.holds(token, seat);
    }

    /** Begins from a state, before any member has come. */
    void resume(SnapshotVote.Agreed state, long now) {
        log.resume(state.restore());
        clock.resumeAt(log.latest().speedPercent());
        joins = new LateJoins(roster.members, log, null, ids, tailTicks, identity.ticksPerSecond(), tasks);
        joins.offer(state, now);
        if (options.replays != null) {
            recorder.resume(options.replays, name(), state, log.latest());
        }
        events.accept(new RelayEvent.RoomResumed(name(), log.sealed()));
    }

    /** Why {@link #advance} has returned false. */
    WireMessage.Goodbye ending() {
        return failed ? new WireMessage.Goodbye(Cause.SYSTEM_FAILED, "The game failed on the server") : OVER;
    }

    /** Whether this round or an earlier one has begun. */
    boolean hasEverBegun() {
        return hasBegun() || round > 0;
    }

    boolean hasBegun() {
        return joins != null || thinServer != null;
    }

    private boolean isEmpty() {
        return roster.members.stream().allMatch(member -> member.trusted);
    }

    /** Its frames and the states on their way through it. What several clients are being sent counts once. */
    long heldBytes() {
        Set<byte[]> states = Collections.newSetFromMap(new IdentityHashMap<>(0));
        long bytes = log.heldBytes() + checksumVote.heldBytes() + (previous == null ? 0 : previous.heldBytes());
        for (RoomMember member : roster.members) {
            if (member.connection != null) {
                member.connection.uploads().forEach(states::add);
            }
            bytes += member.updates == null ? 0 : member.updates.heldBytes();
        }
        bytes += joins == null ? 0 : joins.gatheredBytes(states);
        for (byte[] state : states) {
            bytes += state.length;
        }
        return bytes;
    }

    /** Frees the memory that one joiner takes. Returns false if it has none. */
    boolean dropJoiner(long now) {
        boolean dropped = streams.dropJoiner(now);
        trimLog();
        return dropped;
    }

    /** For how long no client has been connected. Negative while one is. */
    long desertedNanos(long now) {
        return roster.members.stream()
                .filter(member -> !member.trusted)
                .mapToLong(member -> member.connection == null ? now - member.stageSince : -1)
                .min()
                .orElse(0);
    }

    /** Tells whoever is left why. */
    void close(WireMessage.Goodbye why, long now) {
        Optional.ofNullable(thinServer).ifPresent(ThinServer::close);
        Optional.ofNullable(joins).ifPresent(LateJoins::close);
        recorder.finish(checksumVote);
        roster.members.forEach(member -> member.drop(why.cause(), why.detail(), now));
        Optional.ofNullable(previous).ifPresent(older -> older.close(why, now));
        if (!retired) {
            events.accept(new RelayEvent.RoomClosed(name(), log.sealed()));
        }
    }

    /** A ticket has been checked, and takes the place of the password. */
    void admit(Connection connection, WireMessage.Hello given, @Nullable Ticket ticket, long now) {
        if (given.wishes().round() != round
                && !connection.trusted
                && ((given.lastFrame() != WireMessage.NO_WORLD && given.wishes().isLatest())
                        || given.wishes().round() > round)) {
            admitToOtherRound(connection, given, ticket, now);
            return;
        }
        hasNews = true;
        WireMessage.Hello hello = ticket != null
                        && ((given.epoch() != epoch && !given.thin())
                                || !holds(given.caller().token(), ticket.seat()))
                ? given.asNewcomer()
                : given;
        if (!connection.trusted && ticket == null && !hello.caller().knows(password)) {
            connection.drop(
                    Cause.PASSWORD,
                    password.isEmpty() ? "The room has no password" : "The room's password is another",
                    now);
            return;
        }
        // A thin client computes nothing, so its revision does not matter.
        Identity offered =
                options.thin == null ? hello.identity() : hello.identity().withRevision(identity.revision());
        WireMessage.Goodbye difference = offered.differenceFrom(identity, "the room");
        if (difference != null) {
            connection.drop(difference.cause(), difference.detail(), now);
            return;
        }
        require(!hello.returning() || hello.lastFrame() <= log.sealed(), "it has a tick that the room has not");
        require(hello.returning() || hello.lastFrame() == WireMessage.NO_WORLD, "a new client has a world");
        List<RoomMember> known = List.copyOf(roster.members);
        RoomMember member = ticket == null
                ? roster.admit(connection, hello, now)
                : roster.seat(
                        connection,
                        hello,
                        ticket,
                        ticket.ownSeats().stream()
                                .mapToLong(log.commandsRun()::get)
                                .sum(),
                        now);
        if (member != null && member.slowLink) {
            // The goodbye may have been lost behind the link's backlog.
            connection.dropForSlowLink(now);
        } else if (member != null) {
            member.connection = connection;
            member.lastFrame = hello.lastFrame();
            connection.enter(this, member, identity.ticksPerSecond());
            member.send(new WireMessage.Welcome(rules, seats, member.seats, member.commands.received()));
            if (!member.trusted) {
                events.accept(new RelayEvent.Joined(name(), member.name(), member.seats));
            }
            if (round > 0) {
                member.sendIfKnown(new WireMessage.Round(round));
            }
            if (!known.contains(member)) {
                takeSetups(member, member.seats);
            }
            if (result != null) {
                member.sendIfKnown(new WireMessage.Finished(result));
            }
            begin(member, now);
            if (epoch > 0
                    && member.plays()
                    && !clock.isTicking()
                    && log.latest().statuses()[member.seats.getFirst()] != SeatStatus.ABSENT) {
                member.inputs.sit();
            }
        }
    }

    private void admitToOtherRound(Connection connection, WireMessage.Hello hello, @Nullable Ticket ticket, long now) {
        if (previous != null && hello.wishes().round() == previous.round) {
            previous.admit(connection, hello, ticket, now);
        } else {
            connection.drop(
                    Cause.UNKNOWN_TOKEN,
                    hello.wishes().round() < round
                            ? "The room has gone on to a rematch"
                            : "The room has no finished match of this client's",
                    now);
        }
    }

    /** A match of the first revision cannot change a seat's setup, since the first release's clients would not. */
    private void takeSetups(RoomMember member, List<Integer> taken) {
        if (hasBegun() && identity.revision() > 1) {
            taken.forEach(seat -> changes.taken(seat, member.setup));
        } else if (hasBegun()
                && epoch == 0
                && member.setup.stream().anyMatch(payload -> taken.contains(payload.seat()))) {
            member.sendIfKnown(new WireMessage.Denied("A running match of revision 1 takes no seat setup"));
        }
    }

    private void reseat(RoomMember member, WireMessage.Reseat wish, long now) {
        String refusal = roster.reseat(member, wish, now);
        if (refusal != null) {
            member.send(new WireMessage.Denied(refusal));
        } else {
            takeSetups(member, wish.joins() ? List.of(member.seats.getLast()) : List.of());
            events.accept(
                    wish.joins()
                            ? new RelayEvent.Joined(name(), member.name(), List.of(member.seats.getLast()))
                            : new RelayEvent.Left(name(), member.name(), List.of(wish.seat()), false));
        }
        member.send(new WireMessage.Seated(member.seats));
    }

    private void finish(MatchResult agreed) {
        result = agreed;
        recorder.end(agreed);
        Optional.ofNullable(joins).ifPresent(LateJoins::end);
        roster.members.forEach(member -> member.sendIfKnown(new WireMessage.Finished(agreed)));
        events.accept(new RelayEvent.MatchFinished(name(), agreed));
    }

    private boolean wantsTicks() {
        return result == null && log.sealed() < rules.lastTick();
    }

    void receive(RoomMember member, WireMessage message, long now) {
        hasNews |= message instanceof WireMessage.Controls controls
                ? controls.gap()
                : !(message instanceof WireMessage.Ping || message instanceof WireMessage.Checksums);
        switch (message) {
            case WireMessage.Controls controls -> receive(member, controls);
            case WireMessage.Ping(int sequence) -> {
                MemberConnection connection = requireNonNull(member.connection);
                if (connection.mayAnswer(now)) {
                    clock.pong(sequence, log.sealed(), member.commands.run(), now)
                            .throwTo(connection.link());
                }
            }
            case WireMessage.Order(Payload command) -> {
                require(
                        command.seat() >= 0 && command.seat() < member.seats.size(),
                        "it has a command for another's seat");
                member.commands.add(new Payload(member.seats.get(command.seat()), command.bytes()));
            }
            case WireMessage.Checksums checksums -> checksumVote.receive(member, checksums, log.sealed());
            case WireMessage.Pause(boolean on) ->
                answer(member, now, () -> clock.pause(on, member.seats.getFirst(), now));
            case WireMessage.Speed(int percent) -> answer(member, now, () -> clock.changeSpeed(percent, now));
            case WireMessage.Reseat wish -> reseat(member, wish, now);
            case WireMessage.ViewLag(int ticks) ->
                member.seats.stream()
                        .filter(_ -> options.thin != null && identity.revision() > 1)
                        .forEach(seat -> changes.lag(seat, ticks));
            case WireMessage.Finished(MatchResult claim) -> {
                require(joins != null && claim.tick() <= log.sealed(), "it has a result of a tick to come");
                member.claim = member.stage == RoomMember.Stage.FOLLOWING ? claim : null;
            }
            case WireMessage.Recalled _ -> {} // The room has gone on without waiting for it.
            case WireMessage.Loaded _ -> started().loaded(member);
            case WireMessage.Digest digest -> started().receive(member, digest);
            case WireMessage.Piece piece -> {
                started().receive(member, piece, now);
                checksumVote.receive(member, piece);
            }
            default -> throw new MalformedException("no client sends it now");
        }
    }

    /** Returns false once nobody is left. */
    boolean advance(long now) {
        if (previous != null && !previous.advance(now)) {
            previous.close(OVER, now);
            previous = null;
        }
        if (!hasNews && !clock.isDue(now) && now - advancedAt < REST_NANOS) {
            return true;
        }
        hasNews = false;
        advancedAt = now;
        roster.expire(hasBegun(), clock.isTicking(), now);
        try {
            if (!hasBegun()
                    && !roster.awaitsInvited(now)
                    && roster.connectedPlayers() >= Math.min(seats, rules.playersToStart())) {
                start(now);
            }
            if (hasBegun()) {
                play(now);
            }
        } catch (Throwable thrown) {

            failed = true;
            events.accept(new RelayEvent.GameFailed(name(), Failures.asRuntimeException(thrown)));
        }
        return !failed && !isEmpty();
    }

    private void begin(RoomMember member, long now) {
        if (joins != null) {
            joins.begin(member, now);
        } else if (thinServer != null) {
            thinServer.begin(member, now);
        }
    }

    private void play(long now) {
        // Prevents split brain. A room moves to another relay only with more than half of its players, so without a
        // lease it runs here only while at least half are still here.
        boolean sole = options.membership == null || roster.mayRun(options.membership.holdsLease(), now);
        MatchResult agreed = result == null ? ResultVote.winner(roster.members) : null;
        if (agreed != null) {
            finish(agreed);
        }
        clock.update(wantsTicks() && hasFollower() && sole, now);
        while (wantsTicks() && clock.isDue(now) && !clock.waitsFor(latecomers(), now)) {
            clock.tick(now);
            log.add(frameBuilder.seal(log.sealed() + 1, log.latest(), roster.members, clock, now));
            recorder.add(log.latest());
            MatchResult computed = thinServer == null ? null : thinServer.step(log.latest());
            if (computed != null) {
                finish(computed);
            }
        }
        checksumVote.advance(now);
        recorder.advance(checksumVote);
        if (joins != null) {
            joins.advance(now);
        } else if (thinServer != null) {
            thinServer.pump(log.latest(), !clock.isTicking());
        }
        streams.pump(rules.checksums() && checksumVote.isComparing(), now);
        trimLog();
    }

    private void trimLog() {
        log.keepAfter(Math.min(streams.oldestPosition(), joins == null ? Long.MAX_VALUE : joins.snapshotTick()));
    }

    private void start(long now) {
        List<Payload> all = Stream.concat(
                        setup.stream(), roster.members.stream().flatMap(member -> member.setup.stream()))
                .toList();
        roster.members.forEach(member -> changes.begin(member.setup));
        WireMessage.Start start = new WireMessage.Start(seed, all);
        if (options.thin == null) {
            joins = new LateJoins(roster.members, log, start, ids, tailTicks, identity.ticksPerSecond(), tasks);
        } else {
            thinServer = new ThinServer(options.thin, roster.members, seats, start);
        }
        if (options.replays != null) {
            recorder.begin(options.replays, name(), start, log.latest());
        }
        for (RoomMember member : roster.members) {
            if (member.connection != null) {
                begin(member, now);
                if (member.plays()) {
                    member.inputs.sit();
                }
            }
        }
    }

    private void receive(RoomMember member, WireMessage.Controls controls) {
        require(controls.lastFrame() <= log.sealed(), "it acknowledges a tick that the room has not");
        require(member.plays() || controls.ticks() == 0, "a spectator gave input");
        if (member.sender != null) {
            member.sender.accept(controls);
        } else if (member.updates != null) {
            member.updates.acknowledge(controls.lastFrame());
        }
        if (member.plays()) {
            member.inputs.accept(controls, log.sealed());
        }
    }

    private void answer(RoomMember member, long now, Supplier<@Nullable String> request) {
        String refusal = member.plays() ? request.get() : "A spectator has no say in the pace";
        if (refusal != null && requireNonNull(member.connection).mayAnswer(now)) {
            member.send(new WireMessage.Denied(refusal));
        }
    }

    private boolean hasFollower() {
        long oldest = log.sealed() - (long) UNHEARD_SECONDS * identity.ticksPerSecond();
        return roster.members.stream().anyMatch(member -> member.plays() && member.hasAcknowledged(oldest));
    }

    /** A client that waits for a snapshot is not waited for in turn. */
    private List<RoomMember> latecomers() {
        return roster.members.stream()
                .filter(member ->
                        (member.stage == RoomMember.Stage.FOLLOWING || member.stage == RoomMember.Stage.WATCHING)
                                && member.inputs.isAwaited(log.sealed() + 1))
                .toList();
    }

    private LateJoins started() {
        if (joins == null) {
            throw new MalformedException("the match has no snapshots, or has not begun");
        }
        return joins;
    }
}
