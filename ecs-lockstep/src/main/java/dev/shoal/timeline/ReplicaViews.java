package dev.shoal.timeline;

import dev.shoal.runtime.Glimpse;
import dev.shoal.runtime.Glimpses;
import dev.shoal.world.World;
import dev.shoal.world.WorldOptions;
import dev.shoal.world.WorldState;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;

/**
 * Makes views of a thin client's replicated states, by writing each into a world in which no system runs and taking a
 * snapshot.
 */
public final class ReplicaViews implements AutoCloseable {
    private final Glimpses glimpses;
    private final RefCounted<World> canvas;
    private final IdentityHashMap<Glimpse, RefCounted<WorldState>> painted = new IdentityHashMap<>();

    public ReplicaViews(Glimpses glimpses, WorldOptions options) {
        this.glimpses = glimpses;
        canvas = RefCounted.of(glimpses.canvas(options));
    }

    /** The caller closes it. It keeps the states of these glimpses for the next call, and no others. */
    public SnapshotView show(
            Glimpse previous, Glimpse current, Glimpse confirmed, float blend, double seconds, long corrections) {
        List<RefCounted<WorldState>> needed =
                Stream.of(previous, current, confirmed).map(this::stateOf).toList();
        painted.values().removeIf(state -> {
            if (!needed.contains(state)) {
                state.release();
            }
            return !needed.contains(state);
        });
        return new SnapshotView(needed.get(0), needed.get(1), needed.get(2), blend, seconds, corrections);
    }

    @Override
    public void close() {
        painted.values().forEach(RefCounted::release);
        canvas.release();
    }

    private RefCounted<WorldState> stateOf(Glimpse glimpse) {
        return painted.computeIfAbsent(glimpse, _ -> {
            glimpses.paint(canvas.get(), glimpse);
            return RefCounted.snapshotOf(canvas);
        });
    }
}
