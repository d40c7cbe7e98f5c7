package dev.shoal.timeline;

import dev.shoal.view.View;
import dev.shoal.world.WorldState;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** A view that holds a counted reference to each of three snapshots until it is closed. */
public final class SnapshotView implements View {
    private final RefCounted<WorldState> previous;
    private final RefCounted<WorldState> current;
    private final RefCounted<WorldState> confirmed;
    private final float blend;
    private final double seconds;
    private final long corrections;
    private final AtomicBoolean closed = new AtomicBoolean();

    private @Nullable SnapshotView own;

    SnapshotView(
            RefCounted<WorldState> previous,
            RefCounted<WorldState> current,
            RefCounted<WorldState> confirmed,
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
    public SnapshotView copy() {
        return new SnapshotView(previous, current, confirmed, blend, seconds, corrections)
                .including(own == null ? null : own.copy());
    }

    /** Takes over the view of a thin client's own entities, before anybody sees this one. */
    SnapshotView including(@Nullable SnapshotView predicted) {
        own = predicted;
        return this;
    }

    @Override
    public Optional<View> predicted() {
        return Optional.ofNullable(own);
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
            Optional.ofNullable(own).ifPresent(SnapshotView::close);
        }
    }

    private WorldState open(RefCounted<WorldState> state) {
        if (closed.get()) {
            throw new IllegalStateException("This view is closed");
        }
        return state.get();
    }
}
