package dev.shoal.timeline;

import dev.shoal.view.View;
import dev.shoal.world.WorldState;
import java.util.concurrent.atomic.AtomicBoolean;

/** A view: one share in each of three snapshots. */
public final class Shown implements View {
    private final Shared<WorldState> previous;
    private final Shared<WorldState> current;
    private final Shared<WorldState> confirmed;
    private final float blend;
    private final double seconds;
    private final long corrections;
    private final AtomicBoolean closed = new AtomicBoolean();

    Shown(
            Shared<WorldState> previous,
            Shared<WorldState> current,
            Shared<WorldState> confirmed,
            float blend,
            double seconds,
            long corrections) {
        this.previous = previous.retain();
        this.current = current.retain();
        this.confirmed = confirmed.retain();
        this.blend = blend;
        this.seconds = seconds;
        this.corrections = corrections;
    }

    /** Another view of the same, which is closed by itself. */
    public Shown copy() {
        return new Shown(previous, current, confirmed, blend, seconds, corrections);
    }

    @Override
    public WorldState previous() {
        return open(previous);
    }

    @Override
    public WorldState current() {
        return open(current);
    }

    @Override
    public WorldState confirmed() {
        return open(confirmed);
    }

    @Override
    public float blend() {
        return blend;
    }

    @Override
    public double seconds() {
        return seconds;
    }

    @Override
    public long corrections() {
        return corrections;
    }

    @Override
    public void close() {
        if (closed.compareAndSet(false, true)) {
            previous.release();
            current.release();
            confirmed.release();
        }
    }

    private WorldState open(Shared<WorldState> state) {
        if (closed.get()) {
            throw new IllegalStateException("This view is closed");
        }
        return state.get();
    }
}
