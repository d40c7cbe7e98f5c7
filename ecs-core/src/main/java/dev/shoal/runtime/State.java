package dev.shoal.runtime;

import static java.util.Objects.requireNonNull;

import dev.shoal.layout.Kind;
import dev.shoal.layout.Layout;
import dev.shoal.layout.Member;
import dev.shoal.layout.Scalar;
import dev.shoal.layout.StructType;
import dev.shoal.math.Rng;
import dev.shoal.raw.Hash;
import dev.shoal.storage.Budget;
import dev.shoal.storage.Contents;
import dev.shoal.storage.EntityIndex;
import dev.shoal.storage.Memory;
import dev.shoal.storage.Moves;
import dev.shoal.storage.Pages;
import dev.shoal.storage.Store;
import dev.shoal.storage.Stores;
import dev.shoal.storage.Table;
import dev.shoal.storage.Tables;
import dev.shoal.world.Entity;
import dev.shoal.world.MemoryLimitException;
import dev.shoal.world.WorldOptions;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Everything that can change a later tick. All of it is in stores, so a capture leaves nothing out. */
final class State {
    /** The columns of {@link #globals}. */
    static final int TICK = 0;

    static final int RANDOM = 1;
    /** The spawns from outside since the last step, which number their origin keys. */
    static final int EDITS = 2;

    final Schema schema;
    final Constants constants;
    final Stores stores;
    final Tables tables;
    final EntityIndex index;
    final Moves moves;
    final Store globals;
    final Seats seats;
    /** The stores whose number of rows never changes, in canonical order. */
    final List<Fixed> fixed = new ArrayList<>();

    final Lease lease = new Lease(
            "a view lasts until its system ends, or until the next step, restore or change. Keep the Entity, or a copy from get().");
    private final Store disabled;
    private final @Nullable Store[] singletons;

    record Fixed(Layout layout, Store store) {}

    State(Schema schema, Memory memory, WorldOptions options, long seed) {
        this.schema = schema;
        constants = new Constants(schema, options);
        stores = new Stores(
                memory,
                budget("The world's state", "withMemoryLimitBytes", options.memoryLimitBytes()),
                budget("The world's snapshot memory", "withSnapshotLimitBytes", options.snapshotLimitBytes()));
        tables = new Tables(schema.tableLayouts, stores);
        index = new EntityIndex(stores);
        moves = new Moves(tables, index, stores.live());
        globals = fixed(
                new Layout(
                        Kind.SINGLETON,
                        StructType.of(
                                "World",
                                new Member("tick", Scalar.INT64),
                                new Member("random", Scalar.RNG),
                                new Member("edits", Scalar.INT64))),
                1);
        globals.set(0, RANDOM, Rng.seeded(seed).state());
        disabled = fixed(
                new Layout(Kind.COMPONENT, StructType.of("System", new Member("disabled", Scalar.BOOLEAN))),
                schema.game.systems().size());
        seats = new Seats(this, options.seats());
        singletons = new Store[schema.entries.size()];
        for (Schema.Entry entry : schema.all(Kind.SINGLETON)) {
            singletons[entry.id] = fixed(entry.data.layout, 1);
        }
    }

    static Budget budget(String what, String option, long limitBytes) {
        return new Budget(
                limitBytes,
                need -> new MemoryLimitException(what + " " + need + ". Raise it with WorldOptions." + option + "."));
    }

    Store fixed(Layout layout, int rows) {
        Store store = stores.create(layout);
        store.appendZeros(rows);
        fixed.add(new Fixed(layout, store));
        return store;
    }

    Store singleton(Schema.Entry entry) {
        return requireNonNull(singletons[entry.id]);
    }

    long tick(Contents contents) {
        return contents.of(globals).get(0, TICK);
    }

    boolean isEnabled(Contents contents, int system) {
        return contents.of(disabled).get(system, 0) == 0;
    }

    void setEnabled(int system, boolean enabled) {
        disabled.set(system, 0, enabled ? 0 : 1);
    }

    /** The table in which a component's or an entity type's spawns begin. */
    Table home(Schema.Entry entry) {
        if (entry.home == null) {
            BitSet types = new BitSet();
            types.set(entry.id);
            IntStream.of(entry.parts).forEach(types::set);
            entry.data.ancestors().forEach(ancestor -> types.set(schema.entry(ancestor.type).id));
            entry.home = tables.of(types);
        }
        return entry.home;
    }

    /** The place of an entity that must be there. */
    long locate(Contents contents, long entity) {
        long place = index.locate(contents, entity);
        if (place == EntityIndex.ABSENT) {
            throw new NoSuchElementException(
                    entity == 0
                            ? "Entity.NONE is no entity"
                            : "There is no " + new Entity(entity)
                                    + ": it was destroyed, rolled back, or is from another world");
        }
        return place;
    }

    Table tableAt(long place) {
        return tables.byId(EntityIndex.tableIdAt(place));
    }

    long originAt(Contents contents, long place) {
        int row = EntityIndex.rowAt(place);
        return Table.originIn(contents.of(tableAt(place).identity()).read(Pages.blockOf(row)), Pages.rowInBlock(row));
    }

    long checksum(Contents contents) {
        long folded = Hash.fold(schema.hash, constants.hash);
        for (int i = 0; i < fixed.size(); i++) {
            folded = Hash.fold(folded, contents.of(fixed.get(i).store()).hash());
        }
        return Hash.finish(tables.foldInto(index.foldInto(folded, contents), contents));
    }
}
