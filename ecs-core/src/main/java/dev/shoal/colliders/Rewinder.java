package dev.shoal.colliders;

import dev.shoal.collision.Hindsight;
import dev.shoal.collision.Space;
import dev.shoal.extension.Binding;
import dev.shoal.extension.ComponentChunks;
import dev.shoal.extension.StateView;
import dev.shoal.hosting.BuiltInHost;
import dev.shoal.layout.ColliderFields;
import dev.shoal.spatial.ColliderSet;
import dev.shoal.spatial.Dimension;
import dev.shoal.spatial.IndexedSpace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Records the poses of one space's rewindable colliders, and makes the spaces that seats saw. */
final class Rewinder<V> {
    private final BuiltInHost host;
    private final Dimension<V> dimension;
    private final List<PoseHistory> histories = new ArrayList<>();

    Rewinder(BuiltInHost host, Dimension<V> dimension) {
        this.host = host;
        this.dimension = dimension;
        StateView state = host.state();
        for (Class<?> component : state.components()) {
            ColliderFields fields = ColliderFields.of(state.chunks(component).fields());
            if (fields != null && fields.axes() == dimension.count() && host.rewindMillis(component) > 0) {
                histories.add(new PoseHistory(
                        component,
                        fields,
                        host.rewindMillis(component),
                        state.tick().perSecond(),
                        host.longs("poses" + dimension.count() + "_" + histories.size())));
            }
        }
        if (histories.isEmpty()) {
            throw new IllegalArgumentException(
                    "A system takes Hindsight, and no component with a Shape" + dimension.count() + " is @Rewindable");
        }
        host.afterSystems(() -> histories.forEach(history -> history.record(host.state())));
    }

    /** {@code present} are the sets of the space as the system begins. */
    Hindsight<V> bind(Binding binding, Space<V> now, List<ColliderSet> present) {
        Map<Integer, Space<V>> byLag = new HashMap<>();
        binding.beforeSystem(byLag::clear);
        return new Hindsight<>() {
            @Override
            public int lagTicks(int seat) {
                binding.requireRunning();
                return host.viewLagTicks(seat);
            }

            @Override
            public Space<V> seenBy(int seat) {
                int lag = lagTicks(seat);
                return lag == 0
                        ? now
                        : byLag.computeIfAbsent(
                                lag,
                                _ -> new IndexedSpace<>(
                                        dimension,
                                        present.stream()
                                                .map(set -> rewound(set, lag))
                                                .toList(),
                                        false,
                                        host.state()::revision,
                                        binding::requireRunning));
            }
        };
    }

    private ColliderSet rewound(ColliderSet present, int lagTicks) {
        PoseHistory history = histories.stream()
                .filter(each -> each.component == present.component())
                .findAny()
                .orElse(null);
        if (history == null) {
            return present;
        }
        ComponentChunks chunks = host.state().chunks(history.component);
        ColliderReader reader = new ColliderReader(history.fields, Geometries.of(history.component, host.reshapings()));
        reader.refreshGeometries(host.state());
        reader.replacePoses(history.poses(host.state().tick().number(), lagTicks));
        ColliderSet past = new ColliderSet(history.component, dimension);
        past.begin(IntStream.range(0, chunks.count()).map(chunks::rows).sum(), _ -> {});
        IntStream.range(0, chunks.count()).forEach(chunk -> reader.addChunk(chunks, chunk, past));
        past.finish();
        return past;
    }
}
