package dev.shoal.match;

import dev.shoal.bounds.Bounds;
import dev.shoal.clock.LocalClock;
import dev.shoal.link.Cause;
import dev.shoal.replay.ReplayFile;
import dev.shoal.wire.Frame;
import dev.shoal.wire.MalformedException;
import dev.shoal.world.SaveException;
import java.util.Iterator;
import java.util.OptionalLong;

/** Confirms a replay's frames, at their recorded speed times the viewer's. */
final class ReplayDriver extends Playback {
    private static final long NOT_SEEKING = -1;

    private final Session session;
    private final Replay replay;
    private final ReplayFile file;
    private final LocalClock clock;
    private Iterator<ReplayFile.Entry> entries;
    private long sought = NOT_SEEKING;
    private boolean seekBegun;

    ReplayDriver(Session session, Replay replay) {
        this.session = session;
        this.replay = replay;
        file = replay.file();
        clock = new LocalClock(session.options.catchUpTicks);
        entries = Replay.reading(() -> openAt(file.firstTick()));
    }

    @Override
    public void seek(long tick) {
        sought = Bounds.inRange("A tick of this replay", tick, file.firstTick(), file.lastTick());
        seekBegun = false;
    }

    @Override
    public Status advance(long now) {
        int recordedPercent = session.timeline().history().latestFrame().speedPercent();
        clock.elapse(
                now,
                paused || sought != NOT_SEEKING
                        ? 0
                        : session.ticksPerSecond() * (speedPercent / 100.0) * (recordedPercent / 100.0));
        try {
            if (sought != NOT_SEEKING) {
                catchUp();
            }
            while (canStep() && clock.take()) {
                step(false);
            }
        } catch (MalformedException | SaveException bad) {
            session.end(Cause.BAD_MESSAGE, "The replay is damaged: " + bad.getMessage(), null);
        }
        boolean finished = session.finish(session.computedResult()) || tick() == file.lastTick();
        session.publish(finished ? 1 : clock.blend());
        return sought != NOT_SEEKING
                ? Status.CATCHING_UP
                : finished ? Status.FINISHED : paused ? Status.PAUSED : Status.RUNNING;
    }

    private long tick() {
        return session.timeline().confirmed();
    }

    private boolean canStep() {
        return session.ending() == null
                && session.computedResult() == null
                && tick() < file.lastTick()
                && session.steps() < session.options.catchUpTicks;
    }

    private void catchUp() {
        if (!seekBegun && (sought < tick() || replay.startFor(sought) > tick())) {
            entries = openAt(sought);
        }
        seekBegun = true;
        while (canStep() && tick() < sought) {
            step(true);
        }
        sought = tick() < sought && session.computedResult() == null ? sought : NOT_SEEKING;
    }

    private Iterator<ReplayFile.Entry> openAt(long tick) {
        Iterator<ReplayFile.Entry> rest = replay.entriesFor(tick);
        session.rewind();
        open((ReplayFile.Keyframe) rest.next());
        return rest;
    }

    private void open(ReplayFile.Keyframe keyframe) {
        session.open(replay.load(session.game, session.options.world(), keyframe), keyframe.frame());
    }

    private void step(boolean muted) {
        ReplayFile.Entry entry = entries.next();
        while (entry instanceof ReplayFile.Keyframe keyframe && !keyframe.jump()) {
            entry = entries.next();
        }
        switch (entry) {
            case ReplayFile.Keyframe jump -> open(jump);
            case ReplayFile.Tick(long tick, Frame frame, OptionalLong checksum) -> {
                if (session.confirm(frame, muted, checksum.isPresent())
                        && checksum.isPresent()
                        && !checksum.equals(
                                session.timeline().history().entry(tick).checksum())) {
                    session.end(Cause.REPLAY_MISMATCH, "The state differs from the replay's in tick " + tick, null);
                }
            }
        }
    }
}
