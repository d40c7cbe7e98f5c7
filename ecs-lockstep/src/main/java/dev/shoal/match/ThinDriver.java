package dev.shoal.match;

import static dev.shoal.wire.MalformedException.require;
import static java.util.Objects.requireNonNull;

import dev.shoal.clock.JitterBuffer;
import dev.shoal.link.Cause;
import dev.shoal.link.Dialer;
import dev.shoal.link.Link;
import dev.shoal.link.MatchResult;
import dev.shoal.link.RoomOptions;
import dev.shoal.stream.Update;
import dev.shoal.stream.UpdateInbox;
import dev.shoal.timeline.UpdatePlayer;
import dev.shoal.timeline.WorldFactory;
import dev.shoal.uplink.LagReporter;
import dev.shoal.wire.Download;
import dev.shoal.wire.Frame;
import dev.shoal.wire.MalformedException;
import dev.shoal.wire.MessageCodec;
import dev.shoal.wire.ProtocolLimits;
import dev.shoal.wire.WireMessage;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A client that sends input, shows the states that the server sends, and computes at most its own entities. */
final class ThinDriver extends OnlineDriver {
    private final LagReporter lag = new LagReporter();
    private boolean predicts;
    private @Nullable UpdatePlayer updates;
    private @Nullable JitterBuffer buffer;

    /** Of the present link. */
    private @Nullable UpdateInbox inbox;

    private @Nullable Download download;
    private long lastTick = RoomOptions.MAX_TICK;

    ThinDriver(Session session, Dialer relay, RoomOptions room, int players) {
        super(session, relay, room, players, true);
    }

    @Override
    public boolean computes() {
        return false;
    }

    @Override
    public Replay recent(Session _session, int ticks) {
        if (!hasWorld()) {
            throw new IllegalStateException("The match has no world yet");
        }
        return new Replay(requireNonNull(updates).recent(ticks));
    }

    @Override
    public int inputDelayTicks() {
        return seats().isEmpty() || buffer == null || predicts
                ? 0
                : (int) Math.round(
                        clockSync.ticksIn((double) roundTripNanos()) + clockSync.slackTicks() + buffer.delayTicks());
    }

    @Override
    public void close() {
        super.close();
        Optional.ofNullable(updates).ifPresent(UpdatePlayer::close);
    }

    @Override
    boolean isDownloading() {
        return inbox != null && (download != null || inbox.lastTick() == WireMessage.NO_WORLD);
    }

    @Override
    boolean hasWorld() {
        return updates != null && !updates.isEmpty();
    }

    @Override
    long lastFrame() {
        return hasWorld() ? requireNonNull(updates).latest().tick() : WireMessage.NO_WORLD;
    }

    @Override
    void forgetLink() {
        lag.resume();
        inbox = null;
        download = null;
    }

    @Override
    void receive(WireMessage message) {
        switch (message) {
            case WireMessage.UpdateHeader header -> begin(header);
            case WireMessage.Changes changes -> accept(changes);
            case WireMessage.Piece piece -> {
                download = download == null ? new Download(piece.id()) : download;
                byte[] whole = download.add(piece);
                if (whole != null) {
                    download = null;
                    if (!(MessageCodec.decode(whole, ProtocolLimits.SNAPSHOT_BYTES)
                            instanceof WireMessage.Changes changes)) {
                        throw new MalformedException("a transfer is no update");
                    }
                    accept(changes);
                }
            }
            default -> throw new MalformedException("no relay sends it to a thin client");
        }
    }

    @Override
    Status follow(long nanos) {
        if (updates == null || buffer == null || updates.isEmpty()) {
            return Status.WAITING;
        }
        Update latest = updates.latest();
        MatchResult agreed = results.agreed();
        lastTick = agreed == null ? lastTick : agreed.tick();
        pacer.elapse(nanos, latest.tick(), latest.tick());
        pause.follow(latest.tick(), latest.frame());
        inputs.fillTo(Math.min(pacer.inputTick(), lastTick), latest.tick() - 1);
        boolean paused = latest.frame().pausedBy() != Frame.RUNNING;
        double position = buffer.elapse(nanos, latest.tick(), paused || latest.tick() == lastTick);
        long head = Math.min(inputs.lastTick(), lastTick);
        session.countSteps(updates.predict(head, head == pacer.inputTick() ? pacer.inputBlend() : 1, inputs::predict));
        // A tick's input is read when the input clock passes that tick.
        lag.measure((double) head + pacer.inputBlend() - position);
        updates.show(position);
        updates.dropBefore((long) position - (long) session.options.historySeconds * session.ticksPerSecond());
        if (position < (double) latest.tick()) {
            return Status.RUNNING;
        }
        if (session.finish(latest.tick() == lastTick ? agreed : null)) {
            session.events.cancelAll();
        }
        return latest.tick() == lastTick
                ? Status.FINISHED
                : paused
                        ? Status.PAUSED
                        : latest.tick() == 0
                                ? Status.WAITING
                                : buffer.isDry(latest.tick()) ? Status.STALLED : Status.RUNNING;
    }

    @Override
    void transmit(Link link, long nanos, long now) {
        if (inbox != null && inbox.lastTick() != WireMessage.NO_WORLD) {
            sendControls(link, inbox.lastTick(), false, nanos);
            if (predicts && speaksLatest()) {
                lag.pump(link, nanos);
            }
        }
    }

    private void begin(WireMessage.UpdateHeader header) {
        WireMessage.Welcome room = welcomed();
        if (header.hash() != session.game.glimpses().hash()) {
            session.end(Cause.SCHEMA, "What is @Unsent or @Quantised differs from the server's schema", null);
            return;
        }
        inbox = new UpdateInbox(room.seats());
        lastTick = room.room().lastTick();
        if (updates == null) {
            try {
                updates = new UpdatePlayer(
                        session.screen(),
                        WorldFactory.options(session.game, session.options.world(), room.seats(), header.setup()));
                predicts = !seats().isEmpty() && session.options.prediction().isPresent();
                if (predicts) {
                    updates.predictWith(
                            session.options.prediction().orElseThrow().systems());
                }
                buffer = new JitterBuffer(clockSync, header.intervalTicks());
            } catch (IllegalArgumentException failure) {
                session.end(Cause.SYSTEM_FAILED, "The world cannot be made: " + failure.getMessage(), failure);
            }
        }
    }

    private void accept(WireMessage.Changes changes) {
        require(changes.tick() <= lastTick, "an update is past the last tick");
        inputs.acknowledge(changes.lastInput());
        Update update = inbox == null ? null : inbox.accept(changes);
        if (update != null && updates != null && buffer != null) {
            if (!updates.isEmpty()) {
                buffer.arrivedAfter(updates.latest().tick());
            }
            updates.add(update);
        }
    }
}
