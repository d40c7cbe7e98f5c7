package dev.shoal.inspect;

import dev.shoal.data.Prefab;
import dev.shoal.engine.Engine;
import dev.shoal.engine.WorldInternals;
import dev.shoal.layout.Kind;
import dev.shoal.output.FigureRecorder;
import dev.shoal.output.LogFormat;
import dev.shoal.persistence.StateDumper;
import dev.shoal.save.Labels;
import dev.shoal.save.ValueParser;
import dev.shoal.state.EntityReader;
import dev.shoal.storage.Contents;
import dev.shoal.storage.Stores;
import dev.shoal.world.Draw;
import dev.shoal.world.Entity;
import dev.shoal.world.Figure;
import dev.shoal.world.Saved;
import dev.shoal.world.TickInput;
import dev.shoal.world.World;
import dev.shoal.world.WorldState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a world or a snapshot by name. A value is a {@code Boolean}, {@code Long}, {@code BigInteger}, {@code Fix}, {@code Float},
 * {@code Double}, {@code String}, {@link Entity}, {@link dev.shoal.data.RowKey}, a {@code List} of values, or a {@link Saved} for a struct. A union is a
 * struct whose one field is its case.
 *
 * <p>Lists make their elements when they are asked for, so a page costs only its own. Read them before the state changes. A name that
 * the game does not have throws {@link IllegalArgumentException}.
 */
public final class Inspection {
    /** Stands in {@link #step} for the taking of input and the extensions' work before the first system. */
    public static final String BEFORE_SYSTEMS = "(before the systems)";

    private final Supplier<WorldInternals> source;

    private Inspection(Supplier<WorldInternals> source) {
        this.source = source;
    }

    /** It can be used whenever the state itself can be read. */
    public static Inspection of(WorldState state) {
        return new Inspection(() -> state.derive(WorldInternals.OF_STATE));
    }

    /**
     * Computes a tick, and shows the state in the middle of it: first as {@link #BEFORE_SYSTEMS}, and then after each system's turn, with
     * its name. Each inspection lasts until the call returns. If the call throws, the world is left as if a system had.
     */
    public static void step(World world, TickInput input, BiConsumer<String, Inspection> afterEach) {
        WorldInternals live = world.derive(WorldInternals.OF_STATE);
        List<String> systems = live.reader().state().schema().systemNames;
        live.engine().trace(() -> world.step(input), system -> {
            AtomicBoolean over = new AtomicBoolean();
            afterEach.accept(
                    system == Engine.BEFORE_SYSTEMS ? BEFORE_SYSTEMS : systems.get(system), new Inspection(() -> {
                        if (over.get()) {
                            throw new IllegalStateException("This inspection was kept past its call");
                        }
                        return live;
                    }));
            over.set(true);
        });
    }

    /** Takes {@code 5v1}, or an entity as it prints. */
    public static Optional<Entity> parseEntity(String text) {
        return ValueParser.entity(text);
    }

    /** As {@link WorldState#checksum}. */
    public long checksum() {
        NamedState named = named();
        return named.state().checksum(named.contents());
    }

    /** The schema: components and entity types first, each part in the order of names. */
    public List<Declaration> declarations() {
        return named().state().schema().entries.stream()
                .map(entry -> new Declaration(
                        entry.toString(),
                        entry.kind,
                        entry.data.layout.shape(),
                        entry.data.parts().stream().map(Object::toString).toList()))
                .toList();
    }

    /** The systems in their order, each with whether it runs. */
    public Map<String, Boolean> systems() {
        NamedState named = named();
        Map<String, Boolean> systems = new LinkedHashMap<>();
        named.state()
                .schema()
                .systemNames
                .forEach(name ->
                        systems.put(name, named.state().variables().isEnabled(named.contents(), systems.size())));
        return Collections.unmodifiableMap(systems);
    }

    /** The entities that have all of some components or entity types, in the order of a loop. The list takes 8 bytes for each, and stays valid. */
    public List<Entity> entities(String... having) {
        NamedState named = named();
        return named.entities(Stream.of(having)
                .mapToInt(name -> named.partOfEntities(name).id)
                .toArray());
    }

    /** Whether the entity exists, and has not been destroyed. */
    public boolean isAlive(Entity entity) {
        return named().find(entity) != null;
    }

    /** The names of an entity's components and types. With {@link Entity#NONE}, those of the constants, the singletons and the world's own state. */
    public List<String> names(Entity entity) {
        NamedState named = named();
        if (entity.isNone()) {
            return List.copyOf(values().globals().keySet());
        }
        NamedState.Row row = named.find(entity);
        return row == null
                ? List.of()
                : IntStream.of(row.table().typeIds(named.contents(), row.index()))
                        .mapToObj(
                                type -> named.state().schema().entries.get(type).toString())
                        .toList();
    }

    /**
     * The value at a path such as {@code Health} or {@code Bag.items[2].count}, which begins with one of the entity's {@link #names}.
     * It is null if the entity is gone, or lacks it just now.
     */
    public @Nullable Object read(Entity entity, String path) {
        if (!entity.isNone()) {
            return reader(path).apply(entity);
        }
        Map<String, Supplier<Object>> globals = values().globals();
        FieldPath parsed = globals.containsKey(path) ? new FieldPath(path, List.of()) : FieldPath.parse(path);
        Supplier<Object> root = globals.get(parsed.root());
        if (root == null) {
            throw new IllegalArgumentException(parsed.root() + " is not among " + globals.keySet());
        }
        named().state().schema().entries.stream()
                .filter(entry ->
                        entry.kind != Kind.SEAT_SETUP && entry.toString().equals(parsed.root()))
                .forEach(entry -> parsed.columnIn(entry.data.layout.shape()));
        return parsed.find(root.get());
    }

    /** As {@link #read}, for many entities. Use it before the state changes. */
    public Function<Entity, @Nullable Object> reader(String path) {
        return named().reader(FieldPath.parse(path));
    }

    /** Each table's rows, and the prefabs, by the table's name. */
    public Map<String, List<Saved>> tables() {
        StateDumper values = values();
        Map<String, List<Saved>> tables = new LinkedHashMap<>();
        values.state()
                .constants()
                .tables()
                .forEach((name, rows) ->
                        tables.put(name, Labels.lazyList(rows.all().size(), index -> {
                            Object row = rows.all().get(index);
                            return row instanceof Prefab prefab ? describe(prefab, values) : values.describe(row);
                        })));
        return Collections.unmodifiableMap(tables);
    }

    /** A live world's events of its latest tick, in order. A snapshot has none. */
    public List<Saved> events() {
        WorldInternals internals = source.get();
        List<Saved> events = new ArrayList<>();
        if (internals.reader().contents() instanceof Stores) {
            StateDumper values = values();
            internals.engine().events().forEach((_, _, event) -> events.add(values.describe(event)));
        }
        return Collections.unmodifiableList(events);
    }

    /** The bytes in use, by component, singleton and array. {@code #collections} has the elements of all lists, sets and maps. */
    public Map<String, Long> memory() {
        NamedState named = named();
        return new MemoryUse(named.state(), named.contents()).byName();
    }

    /** The names of the extensions' layers. */
    public List<String> layers() {
        return List.copyOf(source.get().engine().extensions().layers().keySet());
    }

    /** Draws one of the {@link #layers}, up to 250,000 figures. */
    public List<Figure> layer(String name) {
        BiConsumer<Contents, Draw> layer =
                source.get().engine().extensions().layers().get(name);
        if (layer == null) {
            throw new IllegalArgumentException("%.100s is not among the layers %s".formatted(name, layers()));
        }
        NamedState named = named();
        return FigureRecorder.record(
                new LogFormat(named.state().constants()), draw -> layer.accept(named.contents(), draw));
    }

    /** One of the game's own records, such as an input, as a value. */
    public Saved describe(Object record) {
        return values().describe(record);
    }

    /** Undoes {@link #describe}, also for another version of the game. Fields that it lacks are zero, and those that are gone are ignored. */
    public Object make(Saved value) {
        NamedState named = named();
        return named.make(
                named.entry(
                        value.name(),
                        EnumSet.complementOf(EnumSet.of(Kind.ENTITY_TYPE)).toArray(Kind[]::new)),
                value,
                true);
    }

    NamedState named() {
        EntityReader reader = source.get().reader();
        return new NamedState(reader.state(), reader.contents());
    }

    private StateDumper values() {
        NamedState named = named();
        return new StateDumper(named.state(), named.contents());
    }

    private static Saved describe(Prefab prefab, StateDumper values) {
        Map<String, Object> fields = new LinkedHashMap<>(Map.of("name", prefab.name()));
        prefab.components().stream()
                .filter(component -> !(component instanceof Prefab.Children))
                .map(values::describe)
                .forEach(component -> fields.put(component.name(), component));
        if (!prefab.children().isEmpty()) {
            fields.put("children", prefab.children().stream().map(Prefab::name).toList());
        }
        return new Saved("Prefab", Collections.unmodifiableMap(fields));
    }
}
