package dev.shoal.persistence;

import static java.util.Objects.requireNonNull;

import dev.shoal.catalog.Revised;
import dev.shoal.catalog.Schema;
import dev.shoal.catalog.WorldConstants;
import dev.shoal.codec.WordBuffer;
import dev.shoal.io.Sliced;
import dev.shoal.layout.Kind;
import dev.shoal.layout.StructType;
import dev.shoal.save.SaveFile;
import dev.shoal.save.TypeDescriptions;
import dev.shoal.save.VarintReader;
import dev.shoal.state.ArrayStores;
import dev.shoal.state.FixedStore;
import dev.shoal.state.SignalQueues;
import dev.shoal.state.State;
import dev.shoal.world.MemoryLimitException;
import dev.shoal.world.Migrations;
import dev.shoal.world.SaveException;
import dev.shoal.world.WorldOptions;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads what {@link SaveWriter} wrote. If it throws, the state is left half loaded, so the caller keeps a capture to
 * restore.
 */
public final class SaveReader {
    private static final int MAX_DECLARATIONS = 1 << 14;
    private static final int SLICE_BYTES = 2 * SaveWriter.SLICE_BYTES;

    private final Schema schema;
    private final VarintReader in;
    private final SavedValues values;
    private final WorldOptions given;
    private final SortedMap<String, Long> savedTables = new TreeMap<>();
    private final SavedRevisions revisions;
    private @Nullable SavedArrays arrays;
    private @Nullable SavedEntities entities;

    private SaveReader(Schema schema, VarintReader in, Migrations migrations, WorldOptions given) {
        this.schema = schema;
        this.in = in;
        this.given = given;
        revisions = new SavedRevisions(schema, given);
        this.values = new SavedValues(schema, in, migrations, given.memoryLimitBytes());
    }

    /** The given options, with the save's seats and setup, and its config where they have none. Most refusals wait for {@link #read}, which lists them all. */
    public static WorldOptions options(Schema schema, byte[] save, Migrations migrations, WorldOptions given) {
        DropCheck.warn(schema, migrations);
        VarintReader in = SaveFile.open(save, given.memoryLimitBytes());
        try {
            return new SaveReader(schema, in, migrations, given).readOptions();
        } finally {
            in.close();
        }
    }

    public static void read(State state, byte[] save, Migrations migrations) {
        State _ = reading(state, save, migrations).finish();
    }

    /** It can stop after any entity. */
    public static Sliced<State> reading(State state, byte[] save, Migrations migrations) {
        VarintReader in = SaveFile.open(save, state.options().memoryLimitBytes());
        Sliced<State> work = Sliced.of(() -> new SaveReader(state.schema(), in, migrations, state.options()))
                .then(reader -> () -> reader.readSlice(state) ? state : null);
        return work.onClose(in::close);
    }

    /** Returns whether that was the last. */
    private boolean readSlice(State state) {
        try {
            entities = entities == null ? readHead(state) : entities;
            boolean last = entities.readRows(SLICE_BYTES);
            if (last) {
                readEnd(state);
            }
            return last;
        } catch (MemoryLimitException full) {
            throw new SaveException(String.valueOf(full.getMessage()));
        }
    }

    private WorldOptions readOptions() {
        String game = in.name();
        if (!game.equals(schema.game.name()) && !schema.game.formerNames().contains(game)) {
            throw new SaveException("it is of the game " + game + ", not " + schema.game.name()
                    + ". If that was renamed, mark it with @FormerName.");
        }
        long rate = in.getAsLong();
        if (rate != schema.game.ticksPerSecond()
                && !values.migrator.migrations().drops("ticksPerSecond")) {
            values.refusals.refuse(
                    "ticksPerSecond",
                    "its timers count " + rate + " ticks a second, and the game runs " + schema.game.ticksPerSecond()
                            + ". To load it anyway, give Migrations that drop(\"ticksPerSecond\").");
        }
        WorldOptions options = given.withSeats(in.upTo(WorldOptions.MAX_SEATS, "the number of seats"));
        for (int left = in.count(MAX_DECLARATIONS, "the number of constants"); left > 0; left--) {
            options = readConstant(options);
        }
        requireSameTables();
        return options;
    }

    private void requireSameTables() {
        SortedMap<String, Long> tables = WorldConstants.dataHashesOf(schema, given);
        for (String name : Stream.concat(savedTables.keySet().stream(), tables.keySet().stream())
                .toList()) {
            Long table = tables.get(name);
            if (!values.migrator.migrations().acceptsChangedTables()
                    && (table == null || !Objects.equals(savedTables.get(name), table))) {
                values.refusals.refuse(
                        SaveWriter.TABLE + name,
                        "the table " + name
                                + (table == null
                                        ? " is missing from the options"
                                        : " differs from the one that it was saved with")
                                + ". To load it anyway, give Migrations that acceptChangedTables().");
            }
        }
        if (!tables.keySet().containsAll(savedTables.keySet())) {
            // There may be no world to read the rest into.
            values.refusals.requireNone();
        }
    }

    private WorldOptions readConstant(WorldOptions options) {
        StructType type = TypeDescriptions.readStruct(in);
        int count = in.upTo(WorldOptions.MAX_SEATS, "the number of a constant's values");
        if (type.name().startsWith(SaveWriter.TABLE)) {
            VarintReader.require(count == 1 && type.cells() == 1, "a table's hash has the wrong size");
            savedTables.put(type.name().substring(SaveWriter.TABLE.length()), in.getAsLong());
            return options;
        }
        if (type.name().startsWith(Revised.PREFIX)) {
            VarintReader.require(count == 1 && type.cells() == 1, "its revision has the wrong size");
            revisions.read(type.name(), in);
            return options;
        }
        Schema.Entry entry = values.entry(type.name(), Kind.CONFIG, Kind.SETUP, Kind.SEAT_SETUP);
        if (entry == null
                || (entry.kind == Kind.CONFIG && given.constants().stream().anyMatch(entry.data.type::isInstance))) {
            if (!skipAll(type, count) && entry == null) {
                values.migrator.lose(type.name());
            }
            return options;
        }
        VarintReader.require(
                count > 0 && count == (entry.kind == Kind.SEAT_SETUP ? options.seats() : 1),
                "a constant has the wrong number of values");
        Supplier<WordBuffer> reader = values.reader(type, entry.data.layout, entry.data);
        List<Object> read = IntStream.range(0, count)
                .mapToObj(_ -> inflate(entry, reader.get()))
                .toList();
        return entry.kind == Kind.SEAT_SETUP ? options.withSeatSetups(read) : options.with(read.getFirst());
    }

    private Object inflate(Schema.Entry constant, WordBuffer stream) {
        try {
            return constant.data.inflate(stream);
        } catch (RuntimeException refusal) {
            // Its constructor may have been given the zeros that stand for what was refused.
            values.refusals.requireNone();
            throw refusal;
        }
    }

    private SavedEntities readHead(State state) {
        WorldOptions saved = readOptions();
        WorldConstants constants = new WorldConstants(schema, saved);
        state.clear();
        if (saved.seats() == state.seats().seats()) {
            state.setups().adopt(constants);
        }
        if (saved.seats() != state.seats().seats()
                || !constants.sameSetup(state.setups().constants(state.stores()))) {
            throw new SaveException("it is of a match with other seats or another setup. Make a world from it with "
                    + schema.game.name() + "World.load.");
        }
        revisions.applySaved(state.variables());
        arrays = new SavedArrays(state, in);
        Set<String> filled = new HashSet<>();
        for (int left = in.count(MAX_DECLARATIONS, "the number of singletons"); left > 0; left--) {
            readFixed(state, filled);
        }
        schema.all(Kind.SINGLETON).stream()
                .filter(entry -> !filled.contains(entry.toString()))
                .forEach(entry -> state.fill(state.singleton(entry), 0, values.fresh(entry.data)));
        SavedEntities rest = new SavedEntities(state, in, values);
        rest.readHead();
        return rest;
    }

    private void readEnd(State state) {
        values.refusals.requireNone();
        boolean sameGame = in.getAsLong() == state.shapeHash(state.stores());
        long checksum = in.getAsLong();
        in.requireEnd();
        VarintReader.require(
                !sameGame || checksum == state.checksum(state.stores()), "the state's checksum does not match");
        state.validity().renew();
        requireNonNull(arrays).convert();
        revisions.applyRequested(state.variables());
    }

    private void readFixed(State state, Set<String> filled) {
        String name = in.name();
        StructType type = TypeDescriptions.readStruct(in);
        int rows = in.upTo(2 * WorldOptions.MAX_SEATS, "a number of rows");
        if (requireNonNull(arrays).read(name, type, rows)) {
            return;
        }
        FixedStore fixed = state.fixed(state.stores()).stream()
                .filter(each -> wasCalled(each, name))
                .findFirst()
                .orElse(null);
        if (fixed == null || !filled.add(fixed.name())) {
            // What was kept for a hook or a filter that no longer exists can be dropped without loss.
            if (!skipAll(type, rows) && !name.startsWith(SignalQueues.HOOKS) && !name.startsWith(ArrayStores.CHANGED)) {
                values.migrator.lose(name.replace(SignalQueues.SIGNALS, ""));
            }
            return;
        }
        VarintReader.require(rows == fixed.store().rows(), "a singleton has the wrong number of rows");
        Schema.Entry entry = fixed.entry();
        Supplier<WordBuffer> reader = values.reader(
                type,
                fixed.store().layout(),
                entry != null && entry.data.layout.equals(fixed.store().layout()) ? entry.data : null);
        for (int row = 0; row < rows; row++) {
            state.fill(fixed.store(), row, reader.get());
        }
    }

    private boolean wasCalled(FixedStore fixed, String saved) {
        Schema.Entry entry = fixed.entry();
        return fixed.name().equals(saved)
                || (entry != null
                        && saved.startsWith(fixed.prefix())
                        && entry.equals(
                                values.entry(saved.substring(fixed.prefix().length()), entry.kind)));
    }

    private boolean skipAll(StructType type, int count) {
        boolean empty = true;
        for (int i = 0; i < count; i++) {
            empty &= values.skip(type);
        }
        return empty;
    }
}
