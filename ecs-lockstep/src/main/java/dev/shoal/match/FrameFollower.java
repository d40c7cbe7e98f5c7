package dev.shoal.match;

import dev.shoal.clock.ClockSync;
import dev.shoal.clock.TickPacer;
import dev.shoal.link.MatchResult;
import dev.shoal.link.RoomOptions;
import dev.shoal.timeline.Timeline;
import dev.shoal.uplink.ChecksumOutbox;
import dev.shoal.uplink.FrameInbox;
import dev.shoal.uplink.InputOutbox;
import dev.shoal.wire.Frame;
import org.jspecify.annotations.Nullable;

/** Keeps one world up with the relay's frames: it confirms those that are due, and predicts the rest. */
final class FrameFollower {
    /** A longer backlog of frames must shrink, give or take {@link #SLIP_SECONDS}. */
    private static final int LONG_BACKLOG_SECONDS = 60;

    private static final int SLIP_SECONDS = 10;

    final ChecksumOutbox checksums;
    private final Session session;
    private final RoomOptions room;
    private final TickPacer pacer;
    private final ClockSync clockSync;
    private FrameInbox inbox;
    private long lastTick;

    /** While the backlog is long: how many ticks further behind the relay's clock it is than at its best. */
    private double slipTicks;
    /** A prediction threw or ended the match, and would again until it is taken back or a frame is confirmed. */
    private boolean blocked;

    /** The session has just opened the world. */
    FrameFollower(Session session, RoomOptions room, TickPacer pacer, ClockSync clockSync, FrameInbox inbox) {
        this.session = session;
        this.room = room;
        this.pacer = pacer;
        this.clockSync = clockSync;
        this.inbox = inbox;
        long tick = session.timeline().confirmed();
        checksums = new ChecksumOutbox(tick);
        pacer.restart(tick);
        verified(room.checksums() ? tick : Long.MAX_VALUE);
    }

    FrameInbox inbox() {
        return inbox;
    }

    /** Whether frames pile up faster than it computes them, so that only a snapshot can help. */
    boolean isLosingGround() {
        return slipTicks > SLIP_SECONDS * clockSync.ticksPerSecond() || inbox.isFull();
    }

    /** Forgets the frames that it has not computed. */
    void dropBacklog() {
        slipTicks = 0;
        inbox = new FrameInbox(
                session.timeline().confirmed(), session.timeline().history().latestFrame());
    }

    void verified(long tick) {
        session.timeline().history().verified(tick);
        checksums.verified(Math.min(tick, RoomOptions.MAX_TICK));
    }

    Status advance(long nanos, InputOutbox inputs, @Nullable MatchResult agreed) {
        lastTick = agreed == null ? room.lastTick() : agreed.tick();
        Timeline timeline = session.timeline();
        int window = session.options.rollbackTicks;
        long reachable = isOver(timeline) ? timeline.confirmed() : Math.min(lastTick, inbox.received() + window);
        pacer.elapse(nanos, inbox.received(), reachable);
        inputs.fillTo(Math.min(pacer.inputTick(), lastTick), timeline.confirmed());
        long wanted = Math.min(lastTick, Math.max(timeline.head(), pacer.shownTick()));
        boolean backlogged = inbox.size() > LONG_BACKLOG_SECONDS * session.ticksPerSecond() && clockSync.isRunning();
        slipTicks = backlogged ? Math.max(0, slipTicks) + clockSync.ticksIn((double) nanos) : 0;
        int budget = window + session.options.catchUpTicks;
        while (inbox.size() > 0 && !isOver(timeline) && timeline.confirmed() < wanted && session.steps() < budget) {
            if (!confirmNext(timeline)) {
                return Status.ENDED;
            }
        }
        if (isOver(timeline)) {
            timeline.dropPredictions();
            session.events.cancelAll();
            session.publish(1);
            return session.computedResult() == null && agreed == null ? Status.FINISHED : Status.WAITING;
        }
        long farthest = Math.min(wanted, timeline.confirmed() + window);
        while (inbox.size() == 0 && !blocked && timeline.head() < farthest && session.steps() < budget) {
            long tick = timeline.head() + 1;
            blocked = session.hasEndedAtHead()
                    || !session.predict(inputs.predict(tick, timeline.history().latestFrame()), pacer.isPast(tick));
        }
        session.publish(pacer.blend(timeline.head()));
        return status(timeline, wanted);
    }

    private boolean isOver(Timeline timeline) {
        return timeline.confirmed() >= lastTick || session.computedResult() != null;
    }

    private boolean confirmNext(Timeline timeline) {
        blocked = false;
        slipTicks--;
        long tick = timeline.confirmed() + 1;
        boolean sound = session.confirm(inbox.take(), pacer.isPast(tick), room.checksums());
        if (sound && room.checksums()) {
            checksums.add(timeline.history().entry(tick).checksum().orElseThrow());
        }
        return sound;
    }

    private Status status(Timeline timeline, long wanted) {
        if (inbox.size() == 0 && timeline.history().latestFrame().pausedBy() != Frame.RUNNING) {
            return Status.PAUSED;
        } else if (timeline.head() < wanted && inbox.size() > 0) {
            return Status.CATCHING_UP;
        } else if (inbox.received() == 0 && wanted == 0) {
            return Status.WAITING;
        }
        return pacer.isStarved() || timeline.head() < wanted ? Status.STALLED : Status.RUNNING;
    }
}
