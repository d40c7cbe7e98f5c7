package dev.shoal.colliders;

import dev.shoal.extension.ComponentChunks;
import dev.shoal.extension.StateView;
import dev.shoal.hosting.Reshaping;
import dev.shoal.layout.ColliderFields;
import dev.shoal.raw.Hash;
import dev.shoal.spatial.ColliderSet;
import dev.shoal.spatial.Dimension;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;

/**
 * The colliders of one space, as a cache. A component's colliders are read again whenever the version of one of its
 * chunks has changed, so those that nothing writes are indexed only once.
 */
final class ColliderIndex {
    private final List<Source> sources = new ArrayList<>();
    private final LongConsumer charge;

    private static final class Source {
        final Class<?> component;
        final ColliderReader reader;
        final ColliderSet set;
        long version;

        Source(Class<?> component, ColliderFields fields, Dimension<?> dimension, List<Reshaping> reshapings) {
            this.component = component;
            reader = new ColliderReader(fields, Geometries.of(component, reshapings));
            set = new ColliderSet(component, dimension);
        }
    }

    ColliderIndex(StateView state, Dimension<?> dimension, List<Reshaping> reshapings, LongConsumer charge) {
        this.charge = charge;
        for (Class<?> component : state.components()) {
            ColliderFields fields = ColliderFields.of(state.chunks(component).fields());
            if (fields != null && fields.axes() == dimension.count()) {
                sources.add(new Source(component, fields, dimension, reshapings));
            }
        }
        if (sources.isEmpty()) {
            throw new IllegalArgumentException("No component of this game has a Collider and a Shape"
                    + dimension.count() + ", so that space is always empty");
        }
    }

    /** Brings it up to date, and fills a list with its sets. */
    void refresh(StateView state, List<ColliderSet> sets) {
        sets.clear();
        for (int i = 0; i < sources.size(); i++) {
            Source source = sources.get(i);
            ComponentChunks chunks = state.chunks(source.component);
            long version = Hash.fold(Geometries.versionOf(chunks), source.reader.refreshGeometries(state));
            if (version != source.version) {
                source.version = 0;
                fill(source, chunks);
                source.version = version;
            }
            sets.add(source.set);
        }
    }

    private void fill(Source source, ComponentChunks chunks) {
        int count = 0;
        for (int chunk = 0; chunk < chunks.count(); chunk++) {
            count += chunks.rows(chunk);
        }
        if (count > ColliderSet.MAX_COUNT) {
            throw new IllegalStateException("A space holds up to " + ColliderSet.MAX_COUNT + " of "
                    + chunks.fields().name() + ", not " + count);
        }
        source.set.begin(count, charge);
        for (int chunk = 0; chunk < chunks.count(); chunk++) {
            source.reader.addChunk(chunks, chunk, source.set);
        }
        source.set.finish();
    }
}
