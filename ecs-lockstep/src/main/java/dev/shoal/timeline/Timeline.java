package dev.shoal.timeline;

import dev.shoal.background.Scheduler;
import dev.shoal.bounds.TickQueue;
import dev.shoal.runtime.Harness;
import dev.shoal.wire.Frame;
import dev.shoal.world.Emitted;
import dev.shoal.world.MemoryLimitException;
import dev.shoal.world.Snapshot;
import dev.shoal.world.World;
import dev.shoal.world.WorldState;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.OptionalLong;

/**
 * The core of rollback: a world, its latest confirmed tick, and a snapshot of each tick predicted after that. When a
 * confirmed frame differs from its prediction, the world is restored and the tick is computed again.
 */
public final class Timeline implements AutoCloseable {
    private final RefCounted<World> world;
    private final FrameReader reader;
    private final Collection<Class<?>> eventTypes;
    private final Scheduler tasks;
    private final History history;
    private final TickQueue<Step> predicted;
    /** Whether the world must be restored to the state of {@link #head} before it steps. */
    private boolean astray;

    private int steps;
    private int undone;

    /** A tick that has been computed, with those of its events that somebody listens for. */
    public record Step(long tick, Frame frame, RefCounted<WorldState> state, List<Emitted<?>> events) {}

    /** Takes over a world. {@code frame} is that of its tick, and {@code eventTypes} may grow. */
    public Timeline(
            Harness game,
            World world,
            Frame frame,
            int historySeconds,
            Collection<Class<?>> eventTypes,
            Scheduler tasks) {
        this.tasks = tasks;
        world.forbidEdits();
        this.world = RefCounted.of(world);
        this.eventTypes = eventTypes;
        reader = new FrameReader(game);
        try {
            history = new History(game, RefCounted.snapshotOf(this.world), frame, historySeconds);
        } catch (MemoryLimitException full) {
            this.world.release();
            throw full;
        }
        predicted = new TickQueue<>(world.tick() + 1);
    }

    public History history() {
        return history;
    }

    public long confirmed() {
        return predicted.first() - 1;
    }

    /** The latest tick, predicted or not. */
    public long head() {
        return predicted.last();
    }

    public WorldState headState() {
        return stateAt(head()).get();
    }

    /** How many ticks it has computed, modulo 2^32. */
    public int steps() {
        return steps;
    }

    /** How many predicted ticks it has taken back, modulo 2^32. */
    public int undone() {
        return undone;
    }

    /** Confirms the next tick. If that was predicted otherwise, every prediction is taken back. */
    public Step confirm(Frame frame, boolean withChecksum) {
        Step step;
        if (predicted.size() > 0 && frame.stepsLike(predicted.get(predicted.first()).frame)) {
            Step right = predicted.removeFirst();
            step = new Step(right.tick, frame, right.state, right.events);
        } else {
            undone += predicted.size();
            forgetPredictions();
            step = step(frame);
            predicted.restart(step.tick + 1);
        }
        history.add(
                step.state,
                frame,
                withChecksum ? OptionalLong.of(step.state.get().checksum()) : OptionalLong.empty());
        return step;
    }

    /** Predicts the tick after the head. If a system throws, nothing has changed. */
    public Step predict(Frame frame) {
        Step step = step(frame);
        predicted.add(step);
        return step;
    }

    /** Takes back what was predicted, because the match has ended before it. */
    public void dropPredictions() {
        undone += predicted.size();
        forgetPredictions();
    }

    /** The caller closes it. */
    public SnapshotView show(float blend, int ticksPerSecond, long corrections) {
        RefCounted<WorldState> current = stateAt(head());
        RefCounted<WorldState> previous =
                head() > confirmed() || history.holdsState(head() - 1) ? stateAt(head() - 1) : current;
        return new SnapshotView(
                previous,
                current,
                stateAt(confirmed()),
                blend,
                (head() - 1 + (double) blend) / ticksPerSecond,
                corrections);
    }

    /** The caller closes it. */
    public SnapshotView showConfirmed(int ticksPerSecond) {
        RefCounted<WorldState> state = stateAt(confirmed());
        return new SnapshotView(state, state, state, 1, (double) confirmed() / ticksPerSecond, 0);
    }

    @Override
    public void close() {
        forgetPredictions();
        history.close();
        world.release();
    }

    private Step step(Frame frame) {
        if (astray) {
            world.get().restore((Snapshot) stateAt(head()).get());
        }
        astray = true;
        steps++;
        world.get().step(reader.read(frame));
        List<Emitted<?>> events = new ArrayList<>();
        for (Class<?> type : eventTypes) {
            events.addAll(world.get().events(type));
        }
        Step step = new Step(head() + 1, frame, snapshot(), events);
        astray = false;
        return step;
    }

    /**
     * Takes a snapshot. If memory is short even after the history is shed, it finishes the background tasks on this
     * thread, which frees the states that they hold, and tries again.
     */
    private RefCounted<WorldState> snapshot() {
        try {
            return snapshotShedding();
        } catch (MemoryLimitException _) {
            tasks.finishAll();
            return RefCounted.snapshotOf(world);
        }
    }

    private RefCounted<WorldState> snapshotShedding() {
        try {
            return RefCounted.snapshotOf(world);
        } catch (MemoryLimitException _) {
            history.shed();
            return RefCounted.snapshotOf(world);
        }
    }

    private RefCounted<WorldState> stateAt(long tick) {
        return predicted.holds(tick) ? predicted.get(tick).state : history.state(tick);
    }

    private void forgetPredictions() {
        long next = predicted.first();
        astray |= predicted.size() > 0;
        while (predicted.size() > 0) {
            predicted.removeFirst().state.release();
        }
        predicted.restart(next);
    }
}
