package dev.shoal.replication;

import dev.shoal.catalog.Schema;
import dev.shoal.codec.DeclaredType;
import dev.shoal.codec.WordBuffer;
import dev.shoal.layout.Control;
import dev.shoal.raw.Hash;
import dev.shoal.save.VarintReader;
import dev.shoal.state.FixedStore;
import dev.shoal.state.State;
import dev.shoal.state.WorldVariables;
import dev.shoal.storage.Contents;
import dev.shoal.storage.Store;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.PrimitiveIterator;
import java.util.TreeMap;
import java.util.stream.LongStream;

/** The types that thin clients are sent, by id, each with its {@link FieldFilter}. It serves one thread at a time. */
public final class ReplicatedTypes {
    /** The ids after those of the declarations: the systems' switches, the one optional store that is sent, and the arrays. */
    private static final int SYSTEMS = 0;

    private static final int OPTIONAL = 1;
    private static final int FIRST_ARRAY = 2;

    /** Begins the seats' changed setups, which travel as one more array. */
    static final long SETUPS = Hash.of("#setups");

    private final Schema schema;
    private final Map<Integer, FieldFilter> filters = new HashMap<>();

    public ReplicatedTypes(Schema schema) {
        this.schema = schema;
        for (Schema.Entry entry : schema.entries) {
            if (!entry.data.controls().contains(new Control.Withheld(entry.toString()))) {
                filters.put(entry.id, FieldFilters.of(entry.data.layout.shape(), entry.data.controls()));
            }
        }
    }

    /** A hash of which fields are unsent and which are quantised. */
    public long hash() {
        long hash = Hash.GOLDEN;
        for (Schema.Entry entry : schema.entries) {
            for (Control control : entry.data.controls()) {
                if (control instanceof Control.Withheld || control instanceof Control.Rounded) {
                    hash = Hash.fold(
                            Hash.fold(hash, control.field()),
                            control instanceof Control.Rounded rounded ? rounded.fractionBits() : -1);
                }
            }
        }
        return Hash.finish(hash);
    }

    /** The id of the first replicated array. The others follow it. */
    int firstArray() {
        return schema.entries.size() + FIRST_ARRAY;
    }

    /** Takes an id with its {@link Precision}, as the next two do. */
    boolean isSent(int markedId) {
        int type = Precision.typeOf(markedId);
        Precision precision = Precision.of(markedId);
        return precision == Precision.DECLARED
                ? filters.containsKey(type)
                : type < schema.entries.size() && (precision == Precision.REVEALED || filters.containsKey(type));
    }

    FieldFilter filter(int markedId) {
        VarintReader.require(isSent(markedId), "it has a type that is never sent");
        return filters.computeIfAbsent(markedId, _ -> {
            DeclaredType<?> data = schema.entries.get(Precision.typeOf(markedId)).data;
            return FieldFilters.of(
                    data.layout.shape(),
                    data.controls().stream()
                            .filter(Precision.of(markedId)::keeps)
                            .toList());
        });
    }

    boolean isDeclaration(int type) {
        return type < schema.entries.size();
    }

    /** The stream of a value as it was sent. */
    WordBuffer restore(int type, long[] words) {
        PrimitiveIterator.OfLong in = LongStream.of(words).iterator();
        WordBuffer stream = new WordBuffer();
        filter(type)
                .restore(
                        () -> {
                            VarintReader.require(in.hasNext(), "a value ends too soon");
                            return in.nextLong();
                        },
                        stream::put);
        return stream;
    }

    /** The stores of one row that are sent, by id. */
    NavigableMap<Integer, Store> singletons(State state, Contents contents) {
        NavigableMap<Integer, Store> stores = new TreeMap<>();
        for (FixedStore fixed : state.fixed(contents)) {
            Schema.Entry entry = fixed.entry();
            if (entry != null && fixed.prefix().isEmpty() && isSent(entry.id)) {
                stores.put(entry.id, fixed.store());
            } else if (fixed.replicated() || fixed.prefix().equals(WorldVariables.SYSTEMS)) {
                int id = schema.entries.size() + (fixed.replicated() ? OPTIONAL : SYSTEMS);
                filters.computeIfAbsent(
                        id, _ -> FieldFilters.of(fixed.store().layout().shape(), List.of()));
                stores.put(id, fixed.store());
            }
        }
        return stores;
    }
}
