package dev.shoal.runtime;

import dev.shoal.catalog.Fingerprints;
import dev.shoal.catalog.Revised;
import dev.shoal.catalog.Schema;
import dev.shoal.catalog.Setups;
import dev.shoal.engine.Engine;
import dev.shoal.engine.SystemScope;
import dev.shoal.io.Sliced;
import dev.shoal.layout.Kind;
import dev.shoal.packing.InputBits;
import dev.shoal.persistence.Digests;
import dev.shoal.persistence.SaveWriter;
import dev.shoal.state.EntityReader;
import dev.shoal.state.SignalQueues;
import dev.shoal.world.Changes;
import dev.shoal.world.Difference;
import dev.shoal.world.Migrations;
import dev.shoal.world.SaveException;
import dev.shoal.world.TickInput;
import dev.shoal.world.World;
import dev.shoal.world.WorldOptions;
import dev.shoal.world.WorldState;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;

/** What ecs-lockstep needs of a game beyond {@link World}. It serves one thread at a time. */
public final class Harness {
    private final GameType game;
    private final Schema schema;
    private final InputBits inputs;

    public Harness(GameType game) {
        this.game = game;
        schema = Definitions.schemaOf(game);
        inputs = new InputBits(
                schema.all(Kind.INPUT).isEmpty() ? null : schema.all(Kind.INPUT).getFirst().data);
    }

    /** That of a generated world's game. */
    public static Harness of(World world) {
        return new Harness(((AbstractWorld) StateReader.of(world)).game);
    }

    public GameType game() {
        return game;
    }

    public InputPacking inputs() {
        return new InputPacking(inputs);
    }

    public Glimpses glimpses() {
        return new Glimpses(game, schema);
    }

    public ValueCoding values() {
        return new ValueCoding(schema);
    }

    /** A hash of the declarations and of the input's ranges and presses, but not of the tick rate. */
    public long schemaHash() {
        return new Fingerprints(schema).ofDeclarations(inputs.hash());
    }

    /** The systems' distinct names, in their order. */
    public List<String> systems() {
        return List.copyOf(schema.systemNames);
    }

    /** A hash of the systems and of the extensions that the game lists, each in their order. */
    public long systemsHash() {
        return new Fingerprints(schema).ofSystems();
    }

    /** The hash of each config, table and asset that the options give, and each extension's revision, by name. */
    public SortedMap<String, Long> configHashes(WorldOptions options) {
        return new Fingerprints(schema).ofConstants(options);
    }

    /** The options, with the extensions' revisions that some {@link #configHashes} give. */
    public WorldOptions withRevisions(WorldOptions options, Map<String, Long> configHashes) {
        WorldOptions result = options;
        for (Revised code : schema.revised.subList(1, schema.revised.size())) {
            long number = configHashes.getOrDefault(code.key(), (long) code.latest());
            result = result.withRevision(code.extension(), Math.clamp(number, 0, Integer.MAX_VALUE));
        }
        return result;
    }

    /** The options, with all of a state's revisions. */
    public WorldOptions withRevisionsOf(WorldOptions options, WorldState state) {
        EntityReader reader = StateReader.of(state).open();
        WorldOptions result = options.withRevision(state.revision());
        for (int i = 1; i < schema.revised.size(); i++) {
            result = result.withRevision(
                    schema.revised.get(i).extension(),
                    reader.state().variables().revision(reader.contents(), i));
        }
        return result;
    }

    /** Makes the world's extensions start again with empty caches. */
    public static void dropCaches(World world) {
        StateReader.of(world).extensions().dropCaches();
    }

    public Kind kindOf(Class<?> declaration) {
        return schema.entry(declaration).kind;
    }

    /**
     * The options with no setup but that of the lists, in which the last value of a type counts. A type that a list
     * lacks is all zeros.
     */
    public WorldOptions withSetup(WorldOptions options, List<Object> ofMatch, List<List<Object>> ofSeats) {
        return new Setups(schema).applyTo(options, ofMatch, ofSeats);
    }

    public World create(long seed, WorldOptions options) {
        return new AbstractWorld(game, seed, options) {};
    }

    /** As a generated world's {@code load}, from {@link WorldState#toBytes}. */
    public World load(byte[] save, WorldOptions options) {
        return load(save, options, Migrations.NONE);
    }

    public World load(byte[] save, WorldOptions options, Migrations migrations) {
        return new AbstractWorld(game, schema, options, save, migrations) {};
    }

    /** As {@link #load}, in slices. They may run on any thread, also while this harness serves another. */
    public Sliced<World> loading(byte[] save, WorldOptions options) {
        return new WorldLoader(game, save, options);
    }

    /** A world's options, with the seats, the setup and the config that a save gave it. */
    public static WorldOptions optionsOf(WorldState state) {
        EntityReader reader = StateReader.of(state).open();
        return reader.state().setups().options(reader.contents());
    }

    /** The SHA-256 of a save's body, which equal states share. Throws {@link SaveException} if the envelope is bad. */
    public static byte[] digest(byte[] save, long limitBytes) {
        return digesting(save, limitBytes).finish();
    }

    /** As {@link #digest}, in slices. */
    public static Sliced<byte[]> digesting(byte[] save, long limitBytes) {
        return Digests.ofSave(save, limitBytes);
    }

    /** The digest that a state's save would have. The state must stay open and unchanged until the work is closed. */
    public static Sliced<byte[]> digesting(WorldState state) {
        EntityReader reader = StateReader.of(state).open();
        return Digests.ofState(reader.state(), reader.contents());
    }

    /** As {@link WorldState#toBytes}, in slices. The state must stay open and unchanged until the work is closed. */
    public static Sliced<byte[]> saving(WorldState state) {
        EntityReader reader = StateReader.of(state).open();
        return SaveWriter.writing(reader.state(), reader.contents());
    }

    /** Steps, and returns the checksum after each system. */
    public static long[] trace(World world, TickInput input) {
        return ((AbstractWorld) world).engine.trace(() -> world.step(input));
    }

    /** The systems whose parameters give them the field to write; if there are none, all that take {@link Changes}. */
    public static List<String> writers(World world, Difference difference) {
        Engine engine = ((AbstractWorld) world).engine;
        List<String> named = engine.systemsThatWrite(
                difference.field().replace(SignalQueues.SIGNALS, "").split("[.\\[]", -1)[0]);
        return named.isEmpty() ? engine.systemsThatWrite(SystemScope.ANYTHING) : named;
    }
}
