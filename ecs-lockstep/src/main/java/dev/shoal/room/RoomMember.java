package dev.shoal.room;

import dev.shoal.bounds.TokenBucket;
import dev.shoal.link.Cause;
import dev.shoal.link.MatchResult;
import dev.shoal.stream.UpdateOutbox;
import dev.shoal.wire.Caller;
import dev.shoal.wire.Identity;
import dev.shoal.wire.Payload;
import dev.shoal.wire.WireMessage;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Whoever holds a token: a client's place in a room, which outlasts its connections. */
public final class RoomMember {
    public static final WireMessage.Goodbye REPLACED =
            new WireMessage.Goodbye(Cause.REPLACED, "The same token came on another connection");
    /** How far the client is from having a world that follows the frames. */
    public enum Stage {
        /** It has no connection, or the match has not begun. */
        AWAY,
        NEEDS_SNAPSHOT,
        LOADING,
        FOLLOWING,
        /** It is a thin client, and gets updates. */
        WATCHING
    }

    public final boolean trusted;
    public List<Integer> seats;
    public List<Payload> setup;

    /** From its latest hello. */
    public WireMessage.Wishes wishes;

    /** The result that it has reported, until that is outvoted or its world is replaced. */
    @Nullable
    public MatchResult claim;

    /** Ten changes of its seats at once, and then one a second. */
    public final TokenBucket reseats = new TokenBucket(10, 1);

    public final InputQueue inputs;
    public final CommandQueue commands;
    public final ReportedChecksums reports = new ReportedChecksums();
    /** Three snapshots at once, and then one each ten seconds. */
    public final TokenBucket downloads = new TokenBucket(3, 0.1);

    @Nullable
    public MemberConnection connection;

    /** Null while it is sent no frames. */
    @Nullable
    public FrameSender sender;

    /** Null unless it is loading or following. */
    public MemberStreams.@Nullable Lag lag;

    /** Null unless it is watching. */
    @Nullable
    public UpdateOutbox updates;

    /** Whom its ticket names, if it has one. */
    public String player = "";

    /** See {@code Ticket.booked}. */
    public long booked;

    public Stage stage = Stage.AWAY;
    public long stageSince;
    /** From its latest hello. */
    public Caller caller;

    /** The match that had the token before the present one, if any did. */
    private long formerInstance;

    /** From its latest hello. */
    public long lastFrame = WireMessage.NO_WORLD;
    /** The tick in which its world went wrong, until it has loaded another; otherwise zero. */
    public long wrongSince;

    /** Whether its present match was dropped for a link slower than the frames. */
    public boolean slowLink;

    public int restores;
    public boolean gone;

    /** {@code commandsRun} is where its count of commands starts. */
    public RoomMember(WireMessage.Hello hello, List<Integer> seats, boolean trusted, long commandsRun) {
        commands = new CommandQueue(commandsRun);
        this.caller = hello.caller();
        this.trusted = trusted;
        this.seats = seats;
        this.setup = hello.ownSetup().stream()
                .map(payload -> new Payload(seats.get(payload.seat()), payload.bytes()))
                .toList();
        wishes = hello.wishes();
        this.inputs = new InputQueue(seats, hello.identity());
    }

    /** The same client in a rematch, where it has not arrived yet. */
    public RoomMember(RoomMember before, Identity identity, long now) {
        commands = new CommandQueue(0);
        caller = before.caller;
        trusted = false;
        seats = before.seats;
        setup = before.setup;
        wishes = before.wishes;
        player = before.player;
        booked = before.booked;
        inputs = new InputQueue(seats, identity);
        stageSince = now;
    }

    /** {@code added} is the setup of a seat that is new. */
    public void reseat(List<Integer> next, List<Payload> added) {
        seats = List.copyOf(next);
        setup = Stream.concat(setup.stream().filter(payload -> seats.contains(payload.seat())), added.stream())
                .toList();
        inputs.reseat(seats);
    }

    /** For what only the latest protocol has. */
    public void sendIfKnown(WireMessage message) {
        if (wishes.isLatest()) {
            send(message);
        }
    }

    /**
     * Checks the caller of a repeated hello. Returns a refusal if a later hello has overtaken it. Otherwise it records
     * the caller and returns null.
     */
    public WireMessage.@Nullable Goodbye hearAgain(Caller next) {
        if (next.instance() == caller.instance() && next.dial() <= caller.dial()) {
            return new WireMessage.Goodbye(Cause.TOO_SLOW, "A later connection came first");
        } else if (next.instance() != caller.instance() && next.instance() == formerInstance) {
            return REPLACED;
        }
        slowLink &= next.instance() == caller.instance();
        formerInstance = next.instance() == caller.instance() ? formerInstance : caller.instance();
        caller = next;
        return null;
    }

    /** For the log. */
    public String name() {
        return player.isEmpty() ? caller.name() : player;
    }

    public boolean plays() {
        return !seats.isEmpty();
    }

    /** Whether it has a world, and has acknowledged a tick or a later one. */
    public boolean hasAcknowledged(long tick) {
        return sender != null
                ? sender.acknowledged() >= tick
                : updates != null && Math.max(0, updates.acknowledged()) >= tick;
    }

    public boolean votes() {
        return plays() || trusted;
    }

    public void send(WireMessage message) {
        if (connection != null) {
            message.sendTo(connection.link());
        }
    }

    public void drop(Cause cause, String detail, long now) {
        if (connection != null) {
            connection.drop(cause, detail, now);
        }
    }

    /** Stops its frames, and forgets its checksums. */
    public void enter(Stage next, long now) {
        stage = next;
        stageSince = now;
        sender = null;
        lag = null;
        updates = null;
        reports.clear();
        claim = null;
    }

    public void disconnect(boolean forGood, long now) {
        connection = null;
        gone = forGood;
        inputs.leave();
        enter(Stage.AWAY, now);
    }
}
