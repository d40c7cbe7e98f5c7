package dev.shoal.navmesh.state;

import static java.util.Objects.requireNonNull;

import dev.shoal.extension.ComponentChunks;
import dev.shoal.extension.StateView;
import dev.shoal.navmesh.mesh.Exact;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Keeps something on the ground for each entity that has a component. It reads only when a chunk's version has changed, and makes anew only what differs. */
final class Placed<T> {
    private final Class<?> component;
    private final List<String> columns;
    private final Function<long[], T> make;
    private final BiConsumer<T, Boolean> put;
    private final List<Chunk> chunks = new ArrayList<>();

    /** By the hash of an entity and its words. */
    private final SortedMap<Long, T> items = new TreeMap<>();

    private long sum;

    /** The words of its entities by their hashes. Each has its entity last. */
    private record Chunk(long version, Map<Long, long[]> rows) {}

    Placed(Class<?> component, List<String> columns, Function<long[], T> make, BiConsumer<T, Boolean> put) {
        this.component = component;
        this.columns = columns;
        this.make = make;
        this.put = put;
    }

    SortedMap<Long, T> items() {
        return items;
    }

    /** A hash of all, whatever their order. */
    long hash() {
        return sum;
    }

    void refresh(StateView state) {
        ComponentChunks source = state.chunks(component);
        Map<Long, long[]> gone = new HashMap<>();
        Map<Long, long[]> come = new HashMap<>();
        while (chunks.size() > source.count()) {
            gone.putAll(chunks.removeLast().rows);
        }
        for (int chunk = 0; chunk < source.count(); chunk++) {
            if (chunk == chunks.size()) {
                chunks.add(new Chunk(0, Map.of()));
            }
            if (chunks.get(chunk).version != source.version(chunk)) {
                gone.putAll(chunks.set(chunk, read(source, chunk)).rows);
                come.putAll(chunks.get(chunk).rows);
            }
        }
        gone.keySet().stream().filter(hash -> !come.containsKey(hash)).forEach(hash -> {
            put.accept(requireNonNull(items.remove(hash)), false);
            sum -= hash;
        });
        come.forEach((hash, words) -> items.computeIfAbsent(hash, _ -> {
            T item = make.apply(words);
            put.accept(item, true);
            sum += hash;
            return item;
        }));
    }

    private Chunk read(ComponentChunks source, int chunk) {
        long[][] byColumn = new long[columns.size() + 1][source.rows(chunk)];
        for (int i = 0; i < columns.size(); i++) {
            source.read(chunk, source.column(columns.get(i)), byColumn[i]);
        }
        source.entities(chunk, byColumn[columns.size()]);
        Map<Long, long[]> rows = new HashMap<>();
        for (int row = 0; row < source.rows(chunk); row++) {
            long[] words = new long[byColumn.length];
            long hash = 0;
            for (int i = 0; i < words.length; i++) {
                words[i] = byColumn[i][row];
                hash = Exact.mix(hash, words[i]);
            }
            rows.put(hash, words);
        }
        return new Chunk(source.version(chunk), rows);
    }
}
