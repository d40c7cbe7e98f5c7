package dev.shoal.state;

import static java.util.Objects.requireNonNull;

import dev.shoal.catalog.Revised;
import dev.shoal.catalog.Schema;
import dev.shoal.catalog.WorldConstants;
import dev.shoal.codec.WordBuffer;
import dev.shoal.layout.Kind;
import dev.shoal.raw.Hash;
import dev.shoal.storage.Budget;
import dev.shoal.storage.Contents;
import dev.shoal.storage.Memory;
import dev.shoal.storage.Store;
import dev.shoal.storage.Stores;
import dev.shoal.world.MemoryLimitException;
import dev.shoal.world.WorldOptions;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that can change a later tick, and its checksum. All of it is in stores, so a capture leaves nothing out. Code that
 * needs only one part takes that part.
 */
public final class State {
    private final Schema schema;
    private final WorldOptions options;
    private final WorldConstants constants;
    private final Stores stores;
    private final FixedStores fixed;
    private final WorldVariables variables;
    private final ArrayStores arrays;
    private final SeatTable seats;
    private final @Nullable Store[] singletons;
    private final SignalQueues signals;
    private final EntityStorage entities;
    private final SeatSetups setups;
    private final @Nullable ResultStore result;
    private final ViewValidity validity = new ViewValidity(
            "a view lasts until its system ends, or until the next step, restore or change. Keep the Entity, or a copy from get().");

    public State(Schema schema, Memory memory, WorldOptions options, long seed) {
        this.schema = schema;
        this.options = options;
        constants = new WorldConstants(schema, options);
        stores = new Stores(
                memory,
                schema.tableLayouts,
                schema.sparseTypes,
                new Budget(options.memoryLimitBytes(), this::isFull),
                MemoryLimits.budget(
                        "The data in the world's collections", "withMemoryLimitBytes", options.memoryLimitBytes()),
                MemoryLimits.budget(
                        "The world's snapshot memory", "withSnapshotLimitBytes", options.snapshotLimitBytes()));
        fixed = new FixedStores(stores);
        variables = new WorldVariables(schema, stores, fixed, seed);
        takeRevisions();
        arrays = new ArrayStores(stores);
        seats = new SeatTable(schema, fixed, options.seats());
        singletons = new Store[schema.entries.size()];
        for (Schema.Entry entry : schema.all(Kind.SINGLETON)) {
            singletons[entry.id] = fixed.declare("", entry, entry.data.layout, 1);
        }
        signals = new SignalQueues(schema, stores, fixed);
        entities = new EntityStorage(schema, stores, signals);
        setups = new SeatSetups(schema, stores, options, constants);
        result = ResultStore.of(schema, stores, fixed);
    }

    public Schema schema() {
        return schema;
    }

    public WorldOptions options() {
        return options;
    }

    /** With the seats' setups that the world began with. */
    public WorldConstants constants() {
        return constants;
    }

    public SeatSetups setups() {
        return setups;
    }

    /** Null in a game without a {@code @Result}. */
    public @Nullable ResultStore result() {
        return result;
    }

    public Stores stores() {
        return stores;
    }

    public FixedStores fixedStores() {
        return fixed;
    }

    public WorldVariables variables() {
        return variables;
    }

    public ArrayStores arrays() {
        return arrays;
    }

    public SeatTable seats() {
        return seats;
    }

    public SignalQueues signals() {
        return signals;
    }

    public EntityStorage entities() {
        return entities;
    }

    /** The validity of the views of the live state. */
    public ViewValidity validity() {
        return validity;
    }

    public Store singleton(Schema.Entry entry) {
        return requireNonNull(singletons[entry.id]);
    }

    /** In the order in which this state is hashed and saved. */
    public List<FixedStore> fixed(Contents contents) {
        return fixed.inOrder(variables.revision(contents));
    }

    /** Empties it for a load. */
    public void clear() {
        stores.tables().list().forEach(table -> table.resize(0));
        fixed(stores).forEach(each -> each.store().zero(0, each.store().rows()));
        arrays.all().forEach(array -> array.resize(0));
        stores.marshal().heap().clear();
        setups.fill(new long[0]);
        variables.setUnchecked(true);
    }

    /** Fills a row for a load. */
    public void fill(Store store, int row, WordBuffer stream) {
        stores.marshal().heap().require(stream.size - store.leaves());
        store.setRow(row, stream.array, 0);
    }

    /** Equal for two worlds whose checksums mean the same. */
    public long shapeHash(Contents contents) {
        return Stream.concat(
                        fixed(contents).stream().map(FixedStore::store),
                        arrays.all().stream().map(ArrayStore::store))
                .mapToLong(store -> store.layout().hash())
                .reduce(Hash.fold(schema.hash, setups.constants(contents).hash), Hash::fold);
    }

    public long checksum(Contents contents) {
        long folded = Hash.fold(schema.hash, setups.constants(contents).hash);
        List<FixedStore> ordered = fixed(contents);
        for (int i = 0; i < ordered.size(); i++) {
            folded = Hash.fold(folded, ordered.get(i).store().hash(contents));
        }
        folded = stores.sparse().foldInto(arrays.foldInto(folded, contents), contents);
        return Hash.finish(entities.tables().foldInto(entities.index().foldInto(folded, contents), contents));
    }

    private void takeRevisions() {
        for (String name : options.extensionRevisions().keySet()) {
            if (name.isEmpty()
                    || schema.revised.stream()
                            .noneMatch(code -> code.extension().equals(name))) {
                throw new IllegalArgumentException(
                        "The options give a revision for " + name + ", which is not among the game's extensions");
            }
        }
        for (int i = 0; i < schema.revised.size(); i++) {
            Revised code = schema.revised.get(i);
            variables.setRevision(i, code.requestedBy(options).orElse(code.latest()));
        }
    }

    private MemoryLimitException isFull(String need) {
        return MemoryLimits.stateIsFull(need, stores.tables(), options.memoryLimitBytes());
    }
}
