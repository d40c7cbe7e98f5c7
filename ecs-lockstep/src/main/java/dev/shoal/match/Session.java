package dev.shoal.match;

import dev.shoal.background.Scheduler;
import dev.shoal.isolation.Failures;
import dev.shoal.link.Cause;
import dev.shoal.link.MatchResult;
import dev.shoal.netcode.Results;
import dev.shoal.runtime.Harness;
import dev.shoal.timeline.Endings;
import dev.shoal.timeline.EventDeduplicator;
import dev.shoal.timeline.FrameReader;
import dev.shoal.timeline.Recording;
import dev.shoal.timeline.SnapshotView;
import dev.shoal.timeline.Timeline;
import dev.shoal.timeline.UpdatePlayer;
import dev.shoal.transfer.TransferContext;
import dev.shoal.uplink.InputLatch;
import dev.shoal.view.View;
import dev.shoal.wire.Frame;
import dev.shoal.wire.Identity;
import dev.shoal.world.MemoryLimitException;
import dev.shoal.world.SeatStatus;
import dev.shoal.world.SystemFailedException;
import dev.shoal.world.TickInput;
import dev.shoal.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The state that a match has in every mode: its timeline, its listeners, its notices and its recording. */
final class Session {
    /** The most notices kept while {@link Match#advance} keeps throwing. Past it, the oldest are dropped. */
    private static final int MAX_NOTICES = 4096;

    final MatchOptions options;
    final Harness game;
    /** Once there is a world, it has that world's revisions, which a save may have chosen. */
    Identity identity;

    final Failures failures = new Failures();
    final Scheduler tasks;
    final EventDeduplicator events = new EventDeduplicator();
    final Observers observers = new Observers(events::later);
    final List<Consumer<ConfirmedTick>> tickListeners = new ArrayList<>();
    private final Deque<Notice> notices = new ArrayDeque<>();
    private final Recording recording;
    private @Nullable Timeline timeline;
    private Notice.@Nullable Ended ending;
    private final boolean hasResult;

    /** What the confirmed state says, which online the relay may still overrule. */
    private @Nullable MatchResult computedResult;

    private @Nullable MatchResult result;
    private @Nullable SnapshotView shown;
    private int steps;
    private int undone;
    private long corrections;

    Session(MatchOptions options) {
        this.options = options;
        tasks = new Scheduler(options.worker);
        recording = new Recording(tasks, failure -> notify(new Notice.RecordingFailed(failure)));
        game = new Harness(options.game());
        hasResult = Results.isDeclaredBy(options.game());
        identity = Identity.of(game, options.version(), options.world());
    }

    InputLatch latchFor(List<Integer> seats) {
        return new InputLatch(game.inputs(), options.input::read, options.inputPerTick, failures, seats);
    }

    TransferContext transfers() {
        return new TransferContext(game, options.world(), tasks, failures, () -> timeline);
    }

    UpdatePlayer.Screen screen() {
        return new UpdatePlayer.Screen(game, identity, events, this::show, this::noteChanges);
    }

    int ticksPerSecond() {
        return identity.ticksPerSecond();
    }

    boolean hasWorld() {
        return timeline != null;
    }

    Timeline timeline() {
        if (timeline == null) {
            throw new IllegalStateException("The match has no world yet");
        }
        return timeline;
    }

    /** Also does a slice of any work in the background. */
    void beginAdvance() {
        steps = 0;
        undone = 0;
        tasks.advance();
        recording.flush();
    }

    /** The ticks computed in this call of advance. */
    int steps() {
        return steps;
    }

    /** For ticks that are computed outside its timeline. */
    void countSteps(int count) {
        steps += count;
    }

    /** Lets the events and the log lines of past ticks come again. */
    void rewind() {
        result = null;
        events.rewind();
        observers.rewind();
    }

    /** Takes over a world, in place of any other. {@code frame} is that of its tick. */
    void open(World world, Frame frame) {
        Timeline opened = new Timeline(game, world, frame, options.historySeconds, events.types(), tasks);
        if (timeline != null) {
            timeline.close();
            corrections++;
        }
        timeline = opened;
        computedResult = Endings.resultOf(world);
        identity = Identity.of(game, options.version(), game.withRevisionsOf(options.world(), world));
        events.skipTo(world.tick());
        observers.opened(world);
        recording.restart(opened.history());
    }

    /** Confirms the next tick, or ends the match if the game's code throws or its snapshot does not fit. */
    boolean confirm(Frame frame, boolean muted, boolean withChecksum) {
        Timeline line = timeline();
        Frame before = line.history().latestFrame();
        int undoneBefore = line.undone();
        int stepsBefore = line.steps();
        TickInput input;
        Timeline.Step step;
        try {
            input = tickListeners.isEmpty() ? TickInput.NONE : new FrameReader(game).read(frame);
            step = line.confirm(frame, withChecksum || recording.isOn() || !tickListeners.isEmpty());
            computedResult = hasResult ? Endings.resultOf(step.state().get()) : null;
        } catch (Throwable thrown) {
            fail("Tick " + (line.confirmed() + 1) + " cannot be computed", thrown);
            return false;
        }
        steps += line.steps() - stepsBefore;
        undone += line.undone() - undoneBefore;
        corrections += line.undone() == undoneBefore ? 0 : 1;
        events.confirmed(step.tick(), step.events(), muted);
        observers.confirmed(step.tick(), muted);
        noteChanges(step.tick(), before, frame);
        recording.add(line.history());
        if (!tickListeners.isEmpty()) {
            ConfirmedTick tick = new ConfirmedTick(
                    step.tick(),
                    input,
                    line.history().entry(step.tick()).checksum().orElseThrow());
            tickListeners.forEach(listener -> events.later(() -> listener.accept(tick)));
        }
        return true;
    }

    @Nullable
    MatchResult computedResult() {
        return computedResult;
    }

    @Nullable
    MatchResult result() {
        return result;
    }

    /** Tells the player, once. Returns whether there is a result. */
    boolean finish(@Nullable MatchResult settled) {
        if (result == null && settled != null) {
            result = settled;
            recording.setResult(settled);
            notify(new Notice.Finished(settled));
        }
        return result != null;
    }

    /** Whether the latest tick, predicted or not, has a result. */
    boolean hasEndedAtHead() {
        return hasResult && Results.hasEnded(timeline().headState());
    }

    /** Returns false if the game's code throws, which a wrong guess may well cause, or if the snapshot does not fit. */
    boolean predict(Frame frame, boolean muted) {
        steps++;
        try {
            Timeline.Step step = timeline().predict(frame);
            events.predicted(step.tick(), step.events(), muted);
            return true;
        } catch (Throwable _) {
            return false;
        }
    }

    void publish(double blend) {
        if (timeline != null) {
            show(timeline.show((float) Math.clamp(blend, 0, 1), ticksPerSecond(), corrections));
        }
    }

    synchronized @Nullable View view() {
        return shown == null ? null : shown.copy();
    }

    void notify(Notice notice) {
        if (notices.size() == MAX_NOTICES) {
            notices.removeFirst();
        }
        notices.add(notice);
    }

    void end(Cause cause, String detail, @Nullable RuntimeException failure) {
        if (ending == null) {
            ending = new Notice.Ended(cause, detail, failure);
            notify(ending);
        }
    }

    /** Ends the match for what was thrown. A system's failure and a memory limit's explain themselves. */
    void fail(String what, Throwable thrown) {
        end(
                Cause.SYSTEM_FAILED,
                thrown instanceof SystemFailedException || thrown instanceof MemoryLimitException
                        ? String.valueOf(thrown.getMessage())
                        : what + ": " + thrown,
                Failures.asRuntimeException(thrown));
    }

    /** For an offline match, which can go on from another state after a system has thrown. */
    void resume() {
        ending = null;
    }

    Notice.@Nullable Ended ending() {
        return ending;
    }

    /** Hands over what has happened since the last call. */
    Progress progress(Status status, long roundTripNanos, int inputDelayTicks) {
        Progress progress = new Progress(
                ending == null ? status : Status.ENDED,
                steps,
                undone,
                roundTripNanos,
                inputDelayTicks,
                List.copyOf(notices));
        notices.clear();
        return progress;
    }

    void record(Path file) throws IOException {
        recording.begin(file, identity);
        if (timeline != null) {
            recording.restart(timeline.history());
        }
    }

    Replay recent(int ticks) {
        return Replay.of(Recording.ofRecent(timeline().history(), ticks, identity));
    }

    void close() {
        show(null);
        if (timeline != null) {
            timeline.close();
            timeline = null;
        }
        try (tasks) {
            recording.finish();
        }
    }

    synchronized void show(@Nullable SnapshotView next) {
        if (shown != null) {
            shown.close();
        }
        shown = next;
    }

    void noteChanges(long tick, Frame before, Frame frame) {
        for (int seat = 0; seat < frame.seats(); seat++) {
            SeatStatus status = noticed(frame.statuses()[seat]);
            if (status != noticed(before.statuses()[seat])) {
                notify(new Notice.SeatChanged(tick, seat, status));
            }
        }
        if (frame.speedPercent() != before.speedPercent()) {
            notify(new Notice.SpeedChanged(tick, frame.speedPercent()));
        }
        if (frame.pausedBy() != Frame.RUNNING) {
            notify(new Notice.Paused(tick, frame.pausedBy()));
        }
    }

    private static SeatStatus noticed(SeatStatus status) {
        return status == SeatStatus.MISSING ? SeatStatus.PRESENT : status;
    }
}
