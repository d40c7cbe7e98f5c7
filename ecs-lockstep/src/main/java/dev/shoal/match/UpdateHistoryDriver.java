package dev.shoal.match;

import dev.shoal.bounds.Bounds;
import dev.shoal.clock.LocalClock;
import dev.shoal.stream.UpdateHistory;
import dev.shoal.timeline.UpdatePlayer;

/** Plays a thin client's {@link UpdateHistory} as a replay, with seeking, pauses and changes of speed. */
final class UpdateHistoryDriver extends Playback {
    private final Session session;
    private final UpdateHistory history;
    private final UpdatePlayer updates;
    private final LocalClock clock;
    private long tick;

    UpdateHistoryDriver(Session session, UpdateHistory history) {
        this.session = session;
        this.history = history;
        updates = new UpdatePlayer(session.screen(), history.options());
        history.updates().forEach(updates::add);
        clock = new LocalClock(session.options.catchUpTicks);
        seek(history.firstTick());
        updates.show((double) tick);
    }

    @Override
    public Status advance(long now) {
        clock.elapse(now, paused ? 0 : session.ticksPerSecond() * speedPercent / 100.0);
        while (tick < history.lastTick() && clock.take()) {
            tick++;
        }
        updates.show((double) tick + (tick < history.lastTick() ? clock.blend() : 0));
        return tick == history.lastTick() ? Status.FINISHED : paused ? Status.PAUSED : Status.RUNNING;
    }

    @Override
    public void seek(long sought) {
        tick = Bounds.inRange("A tick of this replay", sought, history.firstTick(), history.lastTick());
        updates.rewind(tick);
    }

    @Override
    public boolean computes() {
        return false;
    }

    @Override
    public Replay recent(Session _session, int ticks) {
        return new Replay(updates.recent(ticks));
    }

    @Override
    public void close() {
        updates.close();
    }
}
