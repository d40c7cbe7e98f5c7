package dev.shoal.match;

import static java.util.Objects.requireNonNull;

import dev.shoal.isolation.Failures;
import dev.shoal.link.Cause;
import dev.shoal.link.Dialer;
import dev.shoal.link.Link;
import dev.shoal.link.RoomOptions;
import dev.shoal.timeline.WorldFactory;
import dev.shoal.transfer.SnapshotDownload;
import dev.shoal.transfer.StateResponder;
import dev.shoal.uplink.FrameInbox;
import dev.shoal.wire.Frame;
import dev.shoal.wire.MalformedException;
import dev.shoal.wire.WireMessage;
import dev.shoal.world.World;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A client that computes the world itself, in lockstep or with rollback. */
final class LockstepDriver extends OnlineDriver {
    private final StateResponder responder;
    private Notice.@Nullable Desynced firstDesync;
    private @Nullable FrameFollower follower;
    private @Nullable SnapshotDownload download;

    LockstepDriver(Session session, Dialer relay, RoomOptions room, int players) {
        super(session, relay, room, players, false);
        responder = new StateResponder(session.transfers(), tick -> session.notify(new Notice.ReportReady(tick)));
    }

    @Override
    public int inputDelayTicks() {
        return seats().isEmpty() ? 0 : pacer.inputDelayTicks();
    }

    Optional<DesyncReport> desyncReport() {
        return Optional.ofNullable(firstDesync)
                .map(first -> new DesyncAnalysis(session.game, session.options.world())
                        .report(first, responder.ours(), responder.theirs()));
    }

    @Override
    public void close() {
        super.close();
        cancelDownload();
    }

    @Override
    boolean isDownloading() {
        return download != null && !download.isDownloaded();
    }

    @Override
    boolean hasWorld() {
        return follower != null;
    }

    @Override
    long lastFrame() {
        return follower != null
                ? follower.inbox().received()
                : session.hasWorld() ? session.timeline().confirmed() : WireMessage.NO_WORLD;
    }

    @Override
    void forgetLink() {
        cancelDownload();
        responder.forgetLink();
        if (follower != null) {
            follower.checksums.resume();
        }
    }

    /** Stops following frames. The old world stays on show, and the next hello reports its confirmed tick. */
    @Override
    void moved() {
        follower = null;
    }

    @Override
    void receive(WireMessage message) {
        switch (message) {
            case WireMessage.Frames frames -> {
                inputs.acknowledge(frames.lastInput());
                if (download != null && download.isDownloaded()) {
                    download.inbox.accept(frames);
                } else if (follower != null) {
                    follower.inbox().accept(frames);
                }
            }
            case WireMessage.Start start -> start(start);
            case WireMessage.Restore announced -> {
                cancelDownload();
                download = new SnapshotDownload(
                        session.transfers(), announced, welcomed().seats());
            }
            case WireMessage.Piece piece -> accept(piece);
            case WireMessage.Verified(long tick) ->
                Optional.ofNullable(follower).ifPresent(each -> each.verified(tick));
            case WireMessage.Capture _, WireMessage.Testify _, WireMessage.Recall _ -> responder.ask(message);
            case WireMessage.Desync desync -> noteDesync(desync);
            case WireMessage.Testimony testimony -> responder.accept(testimony);
            default -> throw new MalformedException("no relay sends it");
        }
    }

    @Override
    Status follow(long nanos) {
        restoreIfLoaded();
        if (follower == null) {
            return download == null && session.finish(results.agreed()) ? Status.FINISHED : Status.WAITING;
        } else if (follower.isLosingGround()) {
            follower.dropBacklog();
            connector.hangUp();
            return Status.CONNECTING;
        }
        pause.follow(follower.inbox().received(), follower.inbox().latest());
        Status status = follower.advance(nanos, inputs, results.agreed());
        if (download == null
                && session.finish(results.settled(
                        session.computedResult(), session.timeline().confirmed(), nanos, speaksLatest()))) {
            return Status.FINISHED;
        }
        return download != null && status != Status.FINISHED ? Status.WAITING : status;
    }

    @Override
    void transmit(Link link, long nanos, long now) {
        responder.pump(link, roundTripNanos(), now);
        if (follower != null && isWelcome()) {
            // Before the tick's checksum, which would count as a vote against.
            results.pump(link, speaksLatest() ? session.computedResult() : null);
            follower.checksums.pump(link, nanos);
            sendControls(link, follower.inbox().received(), follower.inbox().hasGap(), nanos);
        }
    }

    private void start(WireMessage.Start start) {
        WireMessage.Welcome room = welcomed();
        try {
            Frame blank = Frame.blank(room.seats(), session.identity.inputBytes());
            open(
                    WorldFactory.start(session.game, session.options.world(), room.seats(), start),
                    blank,
                    new FrameInbox(0, blank));
        } catch (MalformedException bad) {
            throw bad;
        } catch (Throwable thrown) {
            RuntimeException failure = Failures.asRuntimeException(thrown);
            session.end(Cause.SYSTEM_FAILED, "The world cannot be made: " + failure.getMessage(), failure);
        }
    }

    private void accept(WireMessage.Piece piece) {
        responder.accept(piece);
        if (download != null) {
            download.accept(piece);
            restoreIfLoaded();
        }
    }

    private void restoreIfLoaded() {
        SnapshotDownload done = download;
        World world = done == null ? null : done.world();
        if (done != null && world != null) {
            download = null;
            open(world, done.frame, done.inbox);
            session.timeline().history().countCommandsFrom(done.announced.commandsRun());
            session.notify(new Notice.Restored(done.announced.tick()));
            new WireMessage.Loaded().sendTo(requireNonNull(connector.link()));
        }
    }

    private void cancelDownload() {
        if (download != null) {
            download.cancel();
            download = null;
        }
    }

    private void open(World world, Frame frame, FrameInbox inbox) {
        session.open(world, frame);
        follower = new FrameFollower(session, welcomed().room(), pacer, clockSync, inbox);
        results.resume();
        worldIsOfThisLink();
    }

    private void noteDesync(WireMessage.Desync message) {
        Notice.Desynced notice = new Notice.Desynced(
                message.tick(),
                message.tie() ? Verdict.TIE : message.odd() ? Verdict.ODD : Verdict.RIGHT,
                message.oddSeats());
        firstDesync = firstDesync == null ? notice : firstDesync;
        session.notify(notice);
        responder.accept(message);
    }
}
