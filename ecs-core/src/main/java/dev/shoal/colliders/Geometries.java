package dev.shoal.colliders;

import dev.shoal.extension.ComponentChunks;
import dev.shoal.extension.Geometry;
import dev.shoal.extension.StateView;
import dev.shoal.hosting.Reshaping;
import dev.shoal.raw.Hash;
import java.nio.LongBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The geometries that one {@link Reshaping} gives to entities, as a cache. Entities whose sources are equal share one. */
final class Geometries {
    private final Reshaping reshaping;
    private final Map<Long, Geometry> byEntity = new HashMap<>();
    private Map<LongBuffer, Geometry> byWords = new HashMap<>();
    private long version;

    private Geometries(Reshaping reshaping) {
        this.reshaping = reshaping;
    }

    /** Those for one component with a collider. */
    static List<Geometries> of(Class<?> collider, List<Reshaping> all) {
        return all.stream()
                .filter(each -> each.collider() == collider)
                .map(Geometries::new)
                .toList();
    }

    /** Null if the entity has none. */
    static @Nullable Geometry find(List<Geometries> sources, long entity) {
        for (int i = sources.size() - 1; i >= 0; i--) {
            Map<Long, Geometry> known = sources.get(i).byEntity;
            Geometry geometry = known.isEmpty() ? null : known.get(entity);
            if (geometry != null) {
                return geometry;
            }
        }
        return null;
    }

    static long versionOf(ComponentChunks chunks) {
        long version = Hash.GOLDEN;
        for (int chunk = 0; chunk < chunks.count(); chunk++) {
            version = Hash.fold(version, chunks.version(chunk));
        }
        return version;
    }

    /** Brings it up to date, and returns its version. */
    long refresh(StateView state) {
        ComponentChunks chunks = state.chunks(reshaping.source());
        long current = versionOf(chunks);
        if (current != version) {
            version = 0;
            byEntity.clear();
            Map<LongBuffer, Geometry> former = byWords;
            byWords = new HashMap<>();
            for (int chunk = 0; chunk < chunks.count(); chunk++) {
                read(chunks, chunk, former);
            }
            version = current;
        }
        return version;
    }

    private void read(ComponentChunks chunks, int chunk, Map<LongBuffer, Geometry> former) {
        long[][] rows = new long[chunks.rows(chunk)][chunks.fields().cells()];
        long[] column = new long[rows.length];
        for (int cell = 0; cell < chunks.fields().cells(); cell++) {
            chunks.read(chunk, cell, column);
            for (int row = 0; row < rows.length; row++) {
                rows[row][cell] = column[row];
            }
        }
        chunks.entities(chunk, column);
        for (int row = 0; row < rows.length; row++) {
            byEntity.put(
                    column[row],
                    byWords.computeIfAbsent(
                            LongBuffer.wrap(rows[row]),
                            words -> former.containsKey(words)
                                    ? former.get(words)
                                    : reshaping.make().apply(words.array())));
        }
    }
}
