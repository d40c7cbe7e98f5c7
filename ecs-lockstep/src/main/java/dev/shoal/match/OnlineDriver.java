package dev.shoal.match;

import static dev.shoal.wire.MalformedException.require;

import dev.shoal.bounds.Nanos;
import dev.shoal.clock.ClockSync;
import dev.shoal.clock.PauseTracker;
import dev.shoal.clock.TickPacer;
import dev.shoal.isolation.GuardedClientLink;
import dev.shoal.link.Cause;
import dev.shoal.link.ClientLink;
import dev.shoal.link.Dialer;
import dev.shoal.link.Link;
import dev.shoal.link.MatchResult;
import dev.shoal.link.RoomOptions;
import dev.shoal.link.Token;
import dev.shoal.uplink.CommandOutbox;
import dev.shoal.uplink.Connector;
import dev.shoal.uplink.Handshake;
import dev.shoal.uplink.InputOutbox;
import dev.shoal.uplink.ResultOutbox;
import dev.shoal.uplink.SeatRequests;
import dev.shoal.wire.MalformedException;
import dev.shoal.wire.MessageCodec;
import dev.shoal.wire.Payload;
import dev.shoal.wire.ProtocolLimits;
import dev.shoal.wire.WireMessage;
import dev.shoal.world.MemoryLimitException;
import dev.shoal.world.SaveException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What every client of a relay does: it keeps a link, measures the relay's clock, and sends input and commands. */
abstract sealed class OnlineDriver implements Driver permits LockstepDriver, ThinDriver {
    private static final int MAX_MESSAGES_PER_CALL = 4096;
    private static final int MAX_TICKETS_REFUSED = 5;

    /** The backoff delays between this many dials add up to about two minutes. */
    private static final int MAX_TIMES_SENT_ON = 30;

    /** A longer time between two calls means that the game was frozen. */
    private static final long FREEZE_NANOS = Nanos.SECOND;

    final Session session;
    final Connector connector;
    final ClockSync clockSync;
    final TickPacer pacer;
    final PauseTracker pause;
    final ResultOutbox results = new ResultOutbox();
    InputOutbox inputs;
    private final Dialer relay;
    private final SeatRequests seatRequests = new SeatRequests();

    private final Handshake handshake;
    private final CommandOutbox commands = new CommandOutbox();

    /** The relay's welcome on the present link, or null until it comes. */
    private WireMessage.@Nullable Welcome welcome;

    private int seatCount;
    private int ticketsRefused;
    private int timesSentOn;
    private boolean begun;
    private long lastNow;
    private long sinceControlsNanos;

    OnlineDriver(Session session, Dialer relay, RoomOptions room, int players, boolean thin) {
        this.session = session;
        this.relay = relay;
        handshake =
                new Handshake(session.game, session.options.world(), room, session.options.applicant(players, thin));
        connector = new Connector(() -> GuardedClientLink.dial(relay, session.failures));
        clockSync = new ClockSync(session.ticksPerSecond());
        pause = new PauseTracker(clockSync);
        pacer = new TickPacer(
                clockSync, session.options.rollbackTicks, players == 0 ? 0 : session.options.inputDelayTicks);
        inputs = new InputOutbox(session.latchFor(List.of()), pause);
    }

    /** Whether it has a world that follows this room. */
    abstract boolean hasWorld();

    /** Whether a whole state is on its way to it. */
    abstract boolean isDownloading();

    /** For a hello: the last tick that it can reach from what it has, or {@link WireMessage#NO_WORLD}. */
    abstract long lastFrame();

    /** Abandons the transfers and requests that were under way on the old link. */
    abstract void forgetLink();

    /** The new link leads to a later epoch of the room, whose ticks may differ from those that it has. */
    void moved() {}

    abstract void receive(WireMessage message);

    /** Moves the world on, and publishes it. */
    abstract Status follow(long nanos);

    abstract void transmit(Link link, long nanos, long now);

    @Override
    public final Status advance(long now) {
        long nanos = begun ? Math.max(0, now - lastNow) : 0;
        begun = true;
        lastNow = now;
        if (nanos > FREEZE_NANOS) {
            clockSync.forget();
            nanos = 0;
        }
        clockSync.elapse(nanos);
        Status status = listenAndFollow(nanos, now);
        ClientLink link = connector.link();
        if (session.ending() != null) {
            leave();
        } else if (link != null) {
            Optional.ofNullable(clockSync.ping(now)).ifPresent(ping -> ping.throwTo(link));
            if (welcome != null && !seatRequests.isAsking()) {
                commands.pump(link, seats());
                if (!commands.hasUnsent()) {
                    seatRequests.pump(link);
                }
            }
            transmit(link, nanos, now);
        }
        boolean stopped = status == Status.RUNNING && !clockSync.isRunning();
        return status == Status.FINISHED
                ? status
                : welcome == null ? Status.CONNECTING : stopped ? Status.STALLED : status;
    }

    @Override
    public final List<Integer> seats() {
        return inputs.seats();
    }

    @Override
    public final boolean send(Payload command) {
        return commands.add(command);
    }

    @Override
    public final void reseat(WireMessage.Reseat wish) {
        if (!speaksLatest() || !seatRequests.add(wish)) {
            session.notify(new Notice.Denied(
                    speaksLatest()
                            ? "Too many changes of seats are waiting"
                            : "The relay is too old to change a client's seats"));
        }
    }

    /** Hangs up without giving the seats away, and returns what makes the driver of the room's next match. */
    final Function<Session, Driver> rematch() {
        connector.hangUp();
        RoomOptions room = handshake.room();
        int players = seats().size();
        return next -> this instanceof ThinDriver
                ? new ThinDriver(next, relay, room, players)
                : new LockstepDriver(next, relay, room, players);
    }

    final int round() {
        return handshake.round();
    }

    final boolean speaksLatest() {
        return handshake.isLatest();
    }

    @Override
    public final void pause(boolean on) {
        pause.requested(on);
        request(new WireMessage.Pause(on));
    }

    @Override
    public final void speed(int percent) {
        request(new WireMessage.Speed(percent));
    }

    @Override
    public final long roundTripNanos() {
        return clockSync.roundTripNanos();
    }

    @Override
    public void close() {
        leave();
    }

    final Token token() {
        return handshake.token;
    }

    /** Its world has just come from the present link. */
    final void worldIsOfThisLink() {
        handshake.worldIsOfLatestEpoch();
    }

    final boolean isWelcome() {
        return welcome != null;
    }

    final WireMessage.Welcome welcomed() {
        if (welcome == null) {
            throw new MalformedException("a welcome must come first");
        }
        return welcome;
    }

    /** Sends input and acknowledgements whenever there is new input, and otherwise about once a tick. */
    final void sendControls(Link link, long lastFrame, boolean gap, long nanos) {
        sinceControlsNanos += nanos;
        if (gap) {
            clockSync.noteLoss();
        }
        if (inputs.hasUnsent() || clockSync.ticksIn((double) sinceControlsNanos) >= (seats().isEmpty() ? 1 : 1.5)) {
            inputs.send(link, lastFrame, gap, clockSync);
            sinceControlsNanos = 0;
        }
    }

    private Status listenAndFollow(long nanos, long now) {
        try {
            for (int count = 0; count < MAX_MESSAGES_PER_CALL && session.ending() == null; count++) {
                byte[] bytes = connector.poll();
                if (bytes == null) {
                    break;
                }
                dispatch(MessageCodec.decode(bytes), now);
            }
            if (session.ending() == null && session.result() == null) {
                keepConnected(nanos);
            }
            return session.ending() == null ? follow(nanos) : Status.ENDED;
        } catch (MalformedException | SaveException bad) {
            session.end(Cause.BAD_MESSAGE, "The client refused what the relay sent: " + bad.getMessage(), null);
            return Status.ENDED;
        } catch (MemoryLimitException full) {
            session.end(Cause.SYSTEM_FAILED, "The relay's state does not fit: " + full.getMessage(), full);
            return Status.ENDED;
        }
    }

    @Override
    public final void leave() {
        ClientLink link = connector.link();
        if (link != null && welcome != null && !seatRequests.isAsking()) {
            commands.pump(link, seats());
        }
        if (link != null) {
            new WireMessage.Leave().sendTo(link);
        }
        connector.hangUp();
    }

    private void request(WireMessage message) {
        ClientLink link = connector.link();
        if (link != null && welcome != null) {
            message.sendTo(link);
        } else {
            deny("There is no link to the relay");
        }
    }

    private void deny(String why) {
        pause.denied();
        session.notify(new Notice.Denied(why));
    }

    private void keepConnected(long nanos) {
        ClientLink fresh = connector.elapse(nanos, isDownloading());
        if (fresh != null || connector.link() == null) {
            welcome = null;
            forgetLink();
        }
        WireMessage.Goodbye surrender = connector.surrender();
        if (surrender != null) {
            session.end(surrender.cause(), surrender.detail(), null);
        } else if (fresh != null) {
            clockSync.forget();
            if (handshake.takeTicket(fresh.ticket())) {
                moved();
            }
            handshake.hello(session.identity, lastFrame()).sendTo(fresh);
        }
    }

    private void dispatch(WireMessage message, long now) {
        switch (message) {
            case WireMessage.Welcome greeted -> enter(greeted);
            case WireMessage.Goodbye _ when session.result() != null -> connector.hangUp();
            case WireMessage.Round(int round) -> handshake.adoptRound(round);
            case WireMessage.Finished(MatchResult agreed) -> results.agree(agreed);
            case WireMessage.Seated(List<Integer> own) -> {
                seatRequests.answered();
                takeSeats(own, welcomed().seats());
            }
            case WireMessage.Goodbye goodbye
            when goodbye.equals(WireMessage.Goodbye.SLOW_LINK) -> session.end(Cause.TOO_SLOW, goodbye.detail(), null);
            case WireMessage.Goodbye(Cause cause, String _) when dialsAgainAfter(cause) -> connector.hangUp();
            case WireMessage.Goodbye(Cause cause, String detail) -> session.end(cause, detail, null);
            case WireMessage.Pong pong -> {
                clockSync.accept(pong, now);
                commands.acknowledge(pong.commandsRun());
            }
            case WireMessage.Denied(String why) -> deny(why);
            default -> receive(message);
        }
    }

    /**
     * Whether to dial again after a goodbye. A client with a ticket retries in more cases, because its dialer may have
     * a fresher ticket or another relay by then.
     */
    private boolean dialsAgainAfter(Cause cause) {
        return switch (cause) {
            case TOO_SLOW -> true;
            // A spectator may ask for a rematch before any player has.
            case UNKNOWN_TOKEN ->
                !hasWorld() && round() > 0 && session.options.token == null && timesSentOn++ < MAX_TIMES_SENT_ON;
            case PROTOCOL -> handshake.fallBack();
            case TICKET -> handshake.hasTicket() && ticketsRefused++ < MAX_TICKETS_REFUSED;
            case MOVED, RELAY_CLOSED -> handshake.hasTicket() && timesSentOn++ < MAX_TIMES_SENT_ON;
            default -> false;
        };
    }

    private void takeSeats(List<Integer> own, int count) {
        requireSeats(own, count);
        if (!own.equals(seats())) {
            inputs.reseat(own);
            session.notify(new Notice.OwnSeatsChanged(own));
        }
    }

    private static void requireSeats(List<Integer> own, int count) {
        require(
                own.size() <= ProtocolLimits.PLAYERS_PER_CONNECTION
                        && own.stream().allMatch(seat -> seat < count),
                "it gives a seat that the match lacks");
    }

    private void enter(WireMessage.Welcome greeted) {
        requireSeats(greeted.ownSeats(), greeted.seats());
        boolean changed = !greeted.ownSeats().equals(seats());
        require(
                !hasWorld() || (greeted.seats() == seatCount && (!changed || seatRequests.isAsking())),
                "the seats have changed");
        seatRequests.resume(changed);
        results.resume();

        if (hasWorld()) {
            takeSeats(greeted.ownSeats(), seatCount);
        } else {
            inputs = new InputOutbox(session.latchFor(greeted.ownSeats()), pause);
            pacer.forgetInputs();
        }
        seatCount = greeted.seats();
        ticketsRefused = 0;
        timesSentOn = 0;
        welcome = greeted;
        handshake.adopt(greeted.room());
        inputs.resume();
        commands.resume(greeted.commands());
    }
}
