package dev.shoal.catalog;

import dev.shoal.codec.DeclaredType;
import dev.shoal.data.Ref;
import dev.shoal.extension.Extension;
import dev.shoal.layout.Kind;
import dev.shoal.layout.Layout;
import dev.shoal.layout.Scalar;
import dev.shoal.layout.Trait;
import dev.shoal.raw.Hash;
import dev.shoal.save.Migrator;
import dev.shoal.save.OldValues;
import dev.shoal.storage.Archetypes;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A game's declarations and systems, numbered. Ids come from names, never from the order of discovery. */
public final class Schema {
    public final GameDefinition game;
    /** Components and entity types first, whose ids are those of {@link Archetypes}; then the rest. */
    public final List<Entry> entries = new ArrayList<>();

    public final List<Layout> tableLayouts = new ArrayList<>();
    /** The ids of the sparse components. */
    public final BitSet sparseTypes = new BitSet();
    /** The systems' simple names, made distinct. */
    public final List<String> systemNames = new ArrayList<>();

    /** Shoal itself, and then the extensions that the game lists. */
    public final List<Revised> revised = new ArrayList<>(List.of(Revised.SHOAL));

    /** The components that switch an entity off. */
    public final List<Class<?>> disabling;

    /** The component that has the game's {@code @Parent} field, or null. */
    public final @Nullable Entry parentHolder;

    public final long hash;

    /** Whether some declaration has a {@code float} or a {@code double}. */
    public final boolean hasFloats;

    private final IdentityHashMap<Class<?>, Entry> byClass = new IdentityHashMap<>();

    /** One declaration in one world. */
    public static final class Entry {
        public final int id;
        public final DeclaredType<?> data;
        public final Kind kind;
        public final boolean sparse;
        /** The ids of the components of a spawn, in the order of its words. */
        public int[] parts = new int[0];
        /** Whether some part has a collection. */
        public boolean ownsHeap;
        /** Whether some part is sparse. */
        public boolean hasSparsePart;

        private Entry(int id, DeclaredType<?> data) {
            this.id = id;
            this.data = data;
            this.kind = data.layout.kind();
            this.sparse = data.isSparse();
        }

        public <T extends Trait> Stream<T> traits(Class<T> kind) {
            return data.traits().stream().filter(kind::isInstance).map(kind::cast);
        }

        /** The column of its {@code @Parent} field, or -1. */
        public int parentColumn() {
            return traits(Trait.Relation.class)
                    .filter(Trait.Relation::parent)
                    .mapToInt(relation -> data.layout.columnOf(relation.field()))
                    .findAny()
                    .orElse(-1);
        }

        long foldTraits(long hash) {
            long folded = hash;
            for (Trait trait : data.traits()) {
                folded = trait.foldInto(folded);
            }
            return folded;
        }

        @Override
        public String toString() {
            return data.toString();
        }
    }

    public Schema(GameDefinition game) {
        this.game = game;
        List<DeclaredType<?>> sorted = new ArrayList<>(game.schema());
        sorted.sort(Comparator.comparing((DeclaredType<?> data) -> !inTables(data.layout.kind()))
                .thenComparing(DeclaredType::toString));
        long folded = Hash.fold(Hash.GOLDEN, game.ticksPerSecond());
        for (DeclaredType<?> data : sorted) {
            Entry entry = new Entry(entries.size(), data);
            entries.add(entry);
            byClass.put(data.type, entry);
            if (inTables(entry.kind)) {
                tableLayouts.add(data.layout);
            }
            folded = Hash.fold(folded, data.layout.hash());
            folded = entry.foldTraits(folded);
            if (entry.sparse) {
                sparseTypes.set(entry.id);
                folded = Hash.fold(folded, "sparse");
            }
        }
        for (Entry entry : entries) {
            entry.parts = entry.kind == Kind.COMPONENT
                    ? new int[] {entry.id}
                    : entry.data.parts().stream()
                            .mapToInt(part -> entry(part.type).id)
                            .toArray();
            entry.hasSparsePart = IntStream.of(entry.parts).anyMatch(sparseTypes::get);
            entry.ownsHeap = IntStream.of(entry.parts)
                    .anyMatch(part -> entries.get(part).data.layout.ownsHeap());
            folded = IntStream.of(entry.parts).asLongStream().reduce(Hash.fold(folded, entry.parts.length), Hash::fold);
        }
        hash = Hash.finish(folded);
        parentHolder = entries.stream()
                .filter(entry -> entry.parentColumn() >= 0)
                .findAny()
                .orElse(null);
        disabling = having(Trait.Disabling.class)
                .<Class<?>>map(entry -> entry.data.type)
                .toList();
        hasFloats = sorted.stream()
                .anyMatch(data ->
                        data.layout.shape().hasLeaf(leaf -> leaf instanceof Scalar scalar && scalar.isFloating()));
        game.extensions().forEach(constructor -> revised.add(revisedOf(constructor.get())));
        Map<String, Integer> uses = new HashMap<>();
        for (GameDefinition.SystemInfo system : game.systems()) {
            int use = uses.merge(system.type().getSimpleName(), 1, Integer::sum);
            systemNames.add(system.type().getSimpleName() + (use == 1 ? "" : "#" + use));
        }
    }

    /** For {@link Migrator}. */
    public Map<String, String> renames() {
        Map<String, String> renames = DeclaredType.renamesOf(game.schema());
        for (int id = 0; id < systemNames.size(); id++) {
            for (String former : game.systems().get(id).formerNames()) {
                renames.put("System." + former, systemNames.get(id));
                renames.put("#Sender." + former, systemNames.get(id));
            }
        }
        return renames;
    }

    public OldValues oldValues() {
        Map<String, List<String>> texts = new HashMap<>();
        entries.stream()
                .flatMap(entry -> entry.traits(Trait.OldValue.class))
                .forEach(old -> texts.put(old.owner() + "." + old.field(), old.texts()));
        return new OldValues(texts);
    }

    public Entry entry(Class<?> type) {
        Entry entry = byClass.get(type);
        if (type == Ref.class) {
            throw new IllegalArgumentException("A Ref only names a row. Give the row, from Rows.get.");
        } else if (entry == null) {
            throw new IllegalArgumentException(type.getName() + " is not in the schema of " + game.name()
                    + ". Annotate it, and name it in a system or in @Game(schema = ...).");
        }
        return entry;
    }

    public Entry entry(Class<?> type, Kind kind) {
        Entry entry = entry(type);
        if (entry.kind != kind) {
            throw wrongKind(entry, describe(kind));
        }
        return entry;
    }

    /** The name of a table, a config or the prefabs, as saves and the handshake have it. */
    public String nameOf(Class<?> type) {
        Entry entry = byClass.get(type);
        return entry == null ? type.getSimpleName() : entry.toString();
    }

    /** A component or an entity type. */
    public Entry tableEntry(Class<?> type) {
        Entry entry = entry(type);
        if (!inTables(entry.kind)) {
            throw wrongKind(entry, "a component or an entity type");
        }
        return entry;
    }

    public List<Entry> all(Kind kind) {
        return entries.stream().filter(entry -> entry.kind == kind).toList();
    }

    /** The declarations that have a trait. */
    public Stream<Entry> having(Class<? extends Trait> trait) {
        return entries.stream().filter(entry -> entry.traits(trait).findAny().isPresent());
    }

    public int systemId(Class<?> system) {
        for (int id = 0; id < game.systems().size(); id++) {
            if (game.systems().get(id).type() == system) {
                return id;
            }
        }
        throw new IllegalArgumentException(system.getName() + " is not among the systems of " + game.name());
    }

    public static IllegalArgumentException wrongKind(Entry entry, String wanted) {
        return new IllegalArgumentException(entry + " is " + describe(entry.kind) + ", not " + wanted);
    }

    private static Revised revisedOf(Extension extension) {
        if (!extension.name().matches("[a-z0-9_]{1,64}") || extension.revision() < 1) {
            throw new IllegalArgumentException(extension.getClass().getName()
                    + " needs a name of up to 64 lower-case letters, digits and underscores, and a revision from 1");
        }
        return new Revised(extension.name(), extension.revision());
    }

    private static String describe(Kind kind) {
        String name = kind.name().toLowerCase(Locale.ROOT).replace('_', ' ');
        return (name.startsWith("e") || name.startsWith("i") ? "an " : "a ") + name;
    }

    private static boolean inTables(Kind kind) {
        return kind == Kind.COMPONENT || kind == Kind.ENTITY_TYPE;
    }
}
