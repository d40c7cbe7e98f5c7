package dev.shoal.replication;

import dev.shoal.codec.WordBuffer;
import dev.shoal.extension.StateArray;
import dev.shoal.raw.LongList;
import dev.shoal.state.ArrayStore;
import dev.shoal.state.EntityReader;
import dev.shoal.storage.Archetype;
import dev.shoal.storage.Pages;
import dev.shoal.storage.Store;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes what one thin client may know of a state. {@code visible} must accept any entity handle, and always give the
 * same answer for the same handle.
 */
public record ReplicaWriter(ReplicatedTypes types, EntityReader source, LongPredicate visible, Disclosure disclosure) {
    /** The singletons first, and then the entities in the order of their tables. */
    public void writeRows(RowSink sink) {
        SortedMap<Integer, long[]> shared = new TreeMap<>();
        types.singletons(source.state(), source.contents()).forEach((id, store) -> {
            int marked = types.isDeclaration(id) ? disclosure.of(0, id).mark(id) : id;
            shared.put(marked, filtered(marked, store, 0));
        });
        List<ArrayStore> arrays = source.state().arrays().replicated();
        for (int i = 0; i < arrays.size(); i++) {
            shared.put(types.firstArray() + i, wordsOf(arrays.get(i)));
        }
        long[] setups = source.state().setups().words(source.contents());
        if (setups.length > 0) {
            shared.put(
                    types.firstArray() + arrays.size(),
                    LongStream.concat(LongStream.of(ReplicatedTypes.SETUPS), LongStream.of(setups))
                            .toArray());
        }
        sink.accept(
                0,
                shared.keySet().stream().mapToInt(id -> id).toArray(),
                shared.values().toArray(long[][]::new));
        for (Archetype table : source.contents().tables().list()) {
            Pages identity = source.contents().of(table.identity());
            int[] present = {};
            for (int row = 0, unlike = 0; row < identity.rows(); row++) {
                if (row == unlike) {
                    unlike += table.rowsAlike(source.contents(), row);
                    present = table.typeIds(source.contents(), row);
                }
                long entity = identity.get(row, 0);
                if (visible.test(entity) && disclosure.includes(entity)) {
                    writeRow(entity, present, table, row, sink);
                }
            }
        }
    }

    private void writeRow(long entity, int[] present, Archetype table, int row, RowSink sink) {
        int[] sent = IntStream.of(present)
                .map(type -> disclosure.of(entity, type).mark(type))
                .filter(types::isSent)
                .sorted()
                .toArray();
        long[][] values = new long[sent.length][];
        for (int i = 0; i < sent.length; i++) {
            int type = Precision.typeOf(sent[i]);
            values[i] = filtered(sent[i], table.values(type), table.valueRow(source.contents(), row, type));
        }
        sink.accept(entity, sent, values);
    }

    /** The hash of the array's name comes first, since the client may have another version of the extension. */
    private long[] wordsOf(ArrayStore array) {
        int length = source.contents().of(array.store()).rows();
        if (length > StateArray.MAX_REPLICATED_LENGTH) {
            throw new IllegalStateException(array.name() + " has " + length
                    + " elements, and thin clients can get at most " + StateArray.MAX_REPLICATED_LENGTH);
        }
        return LongStream.concat(LongStream.of(array.nameHash()), array.elements(source.contents()))
                .toArray();
    }

    private long[] filtered(int type, @Nullable Store store, int row) {
        LongList words = new LongList();
        if (store != null) {
            WordBuffer stream = new WordBuffer();
            source.state().stores().marshal().readRow(source.contents(), store, row, stream::put);
            types.filter(type).cut(stream::next, words, visible);
        }
        return words.toArray();
    }
}
