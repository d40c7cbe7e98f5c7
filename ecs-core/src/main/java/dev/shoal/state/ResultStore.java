package dev.shoal.state;

import dev.shoal.catalog.Schema;
import dev.shoal.codec.WordBuffer;
import dev.shoal.layout.Member;
import dev.shoal.layout.Scalar;
import dev.shoal.layout.StructType;
import dev.shoal.layout.Trait;
import dev.shoal.storage.Contents;
import dev.shoal.storage.Store;
import dev.shoal.storage.Stores;
import dev.shoal.world.Emitted;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The first {@code @Result} that a system has emitted. Only a game that declares one has this. */
public final class ResultStore {
    private static final int RANK = 1000;

    /** The columns before the value's: whether there is one, and its tick. */
    private static final int HEAD = 2;

    private final Stores stores;
    private final Schema.Entry type;
    private final Store store;

    private ResultStore(Stores stores, FixedStores fixed, Schema.Entry type) {
        this.stores = stores;
        this.type = type;
        store = fixed.declareOptional(
                StructType.of(
                        "#result",
                        new Member("ended", Scalar.BOOLEAN),
                        new Member("tick", Scalar.INT64),
                        new Member("value", type.data.layout.shape())),
                RANK,
                false);
    }

    static @Nullable ResultStore of(Schema schema, Stores stores, FixedStores fixed) {
        return schema.having(Trait.Result.class)
                .findAny()
                .map(type -> new ResultStore(stores, fixed, type))
                .orElse(null);
    }

    public boolean hasEnded(Contents contents) {
        return contents.of(store).get(0, 0) != 0;
    }

    /** Only once it has ended. */
    public long tick(Contents contents) {
        return contents.of(store).get(0, 1);
    }

    /** Only once it has ended. */
    public Object value(Contents contents) {
        WordBuffer stream = new WordBuffer();
        stores.marshal().readRow(contents, store, 0, stream::put);
        stream.skip(HEAD);
        return type.data.inflate(stream);
    }

    /** At the end of a tick. */
    public void takeFrom(EventLog events, long tick, State state) {
        List<? extends Emitted<?>> results = hasEnded(stores) ? List.of() : events.of(type.data.type, tick);
        if (!results.isEmpty()) {
            WordBuffer stream = new WordBuffer();
            stream.put(1);
            stream.put(tick);
            type.data.flattenAny(results.getFirst().event(), stream);
            state.fill(store, 0, stream);
        }
    }
}
