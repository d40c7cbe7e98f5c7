package dev.shoal.match;

import static dev.shoal.wire.MalformedException.require;
import static java.util.Objects.requireNonNull;

import dev.shoal.bounds.Nanos;
import dev.shoal.link.Cause;
import dev.shoal.link.ClientLink;
import dev.shoal.link.Dialer;
import dev.shoal.link.Link;
import dev.shoal.link.RoomOptions;
import dev.shoal.link.Token;
import dev.shoal.runtime.Harness;
import dev.shoal.wire.Download;
import dev.shoal.wire.Frame;
import dev.shoal.wire.Limits;
import dev.shoal.wire.MalformedException;
import dev.shoal.wire.Message;
import dev.shoal.wire.Messages;
import dev.shoal.wire.Parcel;
import dev.shoal.world.MemoryLimitException;
import dev.shoal.world.SaveException;
import dev.shoal.world.SystemFailedException;
import dev.shoal.world.WorldOptions;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A client of a relay: it hands each message to the part that it concerns, and lets each part send what is due. */
final class OnlineDriver implements Driver {
    private static final int MAX_MESSAGES_PER_CALL = 4096;
    /** A longer time between two calls means that the game was frozen. */
    private static final long FREEZE_NANOS = Nanos.SECOND;
    /** With more frames than this still to compute, it dials again to get a snapshot. */
    private static final int MAX_BACKLOG_SECONDS = 60;

    private final Session session;
    private final Greeting greeting;
    private final Connector connector;
    private final Sounding sounding;
    private final Pacer pacer;
    private final Witness witness;
    private final CommandOutbox commands = new CommandOutbox();
    private InputOutbox inputs;
    /** From the present link. */
    private Message.@Nullable Welcome welcome;

    private @Nullable Follower follower;
    private Message.@Nullable Restore restore;
    private @Nullable Download snapshot;
    private boolean begun;
    private long lastNow;
    private long sinceControlsNanos;
    private long lastInputSent;

    OnlineDriver(Session session, Dialer relay, RoomOptions room, int players) {
        this.session = session;
        greeting = new Greeting(session, room, players);
        connector = new Connector(relay);
        sounding = new Sounding(session.ticksPerSecond());
        pacer = new Pacer(sounding, session.options.rollbackTicks, players == 0 ? 0 : session.options.inputDelayTicks);
        witness = new Witness(session);
        inputs = new InputOutbox(session.game.inputs(), session.options.input, List.of());
    }

    @Override
    public Status advance(long now) {
        long nanos = begun ? Math.max(0, now - lastNow) : 0;
        begun = true;
        lastNow = now;
        if (nanos > FREEZE_NANOS) {
            sounding.forget();
            nanos = 0;
        }
        sounding.elapse(nanos);
        receive(now);
        if (session.ending() == null) {
            keepConnected(nanos);
        }
        Status status = follower == null || session.ending() != null ? Status.WAITING : follower.advance(nanos, inputs);
        ClientLink link = connector.link();
        if (session.ending() != null) {
            close();
        } else if (link != null) {
            transmit(link, nanos, now);
        }
        boolean stopped = status == Status.RUNNING && !sounding.isRunning();
        return status == Status.FINISHED
                ? status
                : welcome == null
                        ? Status.CONNECTING
                        : restore != null ? Status.WAITING : stopped ? Status.STALLED : status;
    }

    @Override
    public List<Integer> seats() {
        return inputs.seats();
    }

    @Override
    public boolean send(int player, byte[] command) {
        return commands.add(new Parcel(player, command));
    }

    @Override
    public void pause(boolean on) {
        request(new Message.Pause(on));
    }

    @Override
    public void speed(int percent) {
        request(new Message.Speed(percent));
    }

    @Override
    public long roundTripNanos() {
        return sounding.roundTripNanos();
    }

    @Override
    public int inputDelayTicks() {
        return seats().isEmpty() ? 0 : pacer.inputDelayTicks();
    }

    @Override
    public void close() {
        ClientLink link = connector.link();
        if (link != null && welcome != null) {
            commands.pump(link);
        }
        if (link != null) {
            new Message.Leave().sendTo(link);
        }
        connector.hangUp();
    }

    Token token() {
        return greeting.token;
    }

    Optional<DesyncReport> desyncReport() {
        return witness.report();
    }

    private void request(Message message) {
        ClientLink link = connector.link();
        if (link != null && welcome != null) {
            message.sendTo(link);
        } else {
            session.notify(new Notice.Denied("There is no link to the relay"));
        }
    }

    private void keepConnected(long nanos) {
        if (follower != null && follower.inbox().size() > MAX_BACKLOG_SECONDS * session.ticksPerSecond()) {
            follower.dropBacklog();
            connector.hangUp();
        }
        ClientLink fresh = connector.elapse(nanos);
        if (fresh != null || connector.link() == null) {
            welcome = null;
            restore = null;
            snapshot = null;
        }
        Message.Goodbye surrender = connector.surrender();
        if (surrender != null) {
            session.end(surrender.cause(), surrender.detail(), null);
        } else if (fresh != null) {
            sounding.forget();
            witness.forgetLink();
            greeting.hello(
                            follower == null
                                    ? Message.NO_WORLD
                                    : follower.inbox().received())
                    .sendTo(fresh);
        }
    }

    private void receive(long now) {
        try {
            for (int count = 0; count < MAX_MESSAGES_PER_CALL && session.ending() == null; count++) {
                byte[] bytes = connector.poll();
                if (bytes == null) {
                    break;
                }
                receive(Messages.decode(bytes), now);
            }
        } catch (MalformedException | SaveException bad) {
            session.end(Cause.BAD_MESSAGE, "The client refused what the relay sent: " + bad.getMessage(), null);
        }
    }

    private void receive(Message message, long now) {
        switch (message) {
            case Message.Welcome greeted -> enter(greeted);
            case Message.Goodbye(Cause cause, String _) when cause == Cause.TOO_SLOW -> connector.hangUp();
            case Message.Goodbye(Cause cause, String detail) -> session.end(cause, detail, null);
            case Message.Pong pong -> {
                sounding.accept(pong, now);
                commands.acknowledge(pong.commandsRun());
            }
            case Message.Frames frames -> {
                inputs.acknowledge(frames.lastInput());
                if (follower != null) {
                    follower.inbox().accept(frames);
                }
            }
            case Message.Start start -> start(start);
            case Message.Restore announced -> {
                restore = announced;
                snapshot = new Download(announced.id());
            }
            case Message.Piece piece -> accept(piece);
            case Message.Verified(long tick) -> Optional.ofNullable(follower).ifPresent(each -> each.verified(tick));
            case Message.Capture _, Message.Testify _ -> witness.ask(message);
            case Message.Desync desync -> witness.accept(desync);
            case Message.Testimony testimony -> witness.accept(testimony);
            case Message.Denied(String why) -> session.notify(new Notice.Denied(why));
            default -> throw new MalformedException("no relay sends it");
        }
    }

    private void enter(Message.Welcome greeted) {
        require(
                greeted.ownSeats().size() <= Limits.PLAYERS_PER_CONNECTION
                        && greeted.ownSeats().stream().allMatch(seat -> seat < greeted.seats()),
                "it gives a seat that the match lacks");
        if (follower != null) {
            require(
                    greeted.ownSeats().equals(seats())
                            && greeted.seats()
                                    == session.timeline()
                                            .history()
                                            .latestFrame()
                                            .seats(),
                    "the seats have changed");
            follower.checksums.resume();
        } else {
            inputs = new InputOutbox(session.game.inputs(), session.options.input, greeted.ownSeats());
        }
        welcome = greeted;
        commands.resume(greeted.commands());
    }

    private void start(Message.Start start) {
        Message.Welcome room = welcomed();
        try {
            session.open(
                    Worlds.start(session.game, session.options.world(), room.seats(), start),
                    Frame.blank(room.seats(), session.identity.inputBytes()));
            follower = new Follower(session, room.room(), pacer);
        } catch (SystemFailedException | MemoryLimitException | IllegalArgumentException failure) {
            session.end(Cause.SYSTEM_FAILED, "The world cannot be made: " + failure.getMessage(), failure);
        }
    }

    private void accept(Message.Piece piece) {
        witness.accept(piece);
        Message.Restore announced = restore;
        byte[] save = snapshot != null && snapshot.wants(piece) ? snapshot.add(piece) : null;
        if (save != null && announced != null) {
            WorldOptions options = session.options.world();
            require(
                    Arrays.equals(Harness.digest(save, options.memoryLimitBytes()), announced.sha256()),
                    "a snapshot does not have its digest");
            Frame frame = Frame.blank(welcomed().seats(), session.identity.inputBytes())
                    .decodeNext(announced.frame());
            session.open(Worlds.load(session.game, options, save, announced.tick(), frame), frame);
            follower = new Follower(session, welcomed().room(), pacer);
            restore = null;
            snapshot = null;
            session.notify(new Notice.Restored(announced.tick()));
            new Message.Loaded().sendTo(requireNonNull(connector.link()));
        }
    }

    private Message.Welcome welcomed() {
        if (welcome == null) {
            throw new MalformedException("a welcome must come first");
        }
        return welcome;
    }

    private void transmit(Link link, long nanos, long now) {
        Message.Ping ping = sounding.ping(now);
        if (ping != null) {
            ping.throwTo(link);
        }
        if (welcome == null) {
            return;
        }
        commands.pump(link);
        witness.pump(link, now);
        if (follower != null) {
            follower.checksums.pump(link, nanos);
            sendControls(link, follower.inbox(), nanos);
        }
    }

    /** Once for each new input, and otherwise about once a tick. */
    private void sendControls(Link link, FrameInbox inbox, long nanos) {
        sinceControlsNanos += nanos;
        if (inbox.hasGap()) {
            sounding.noteLoss();
        }
        if (inputs.lastTick() > lastInputSent
                || sounding.ticksIn((double) sinceControlsNanos) >= (seats().isEmpty() ? 1 : 1.5)) {
            inputs.send(link, inbox.received(), inbox.hasGap(), sounding.isLossy());
            lastInputSent = inputs.lastTick();
            sinceControlsNanos = 0;
        }
    }
}
