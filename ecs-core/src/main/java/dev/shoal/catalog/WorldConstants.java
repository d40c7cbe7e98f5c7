package dev.shoal.catalog;

import dev.shoal.codec.Prototype;
import dev.shoal.codec.WordBuffer;
import dev.shoal.data.Asset;
import dev.shoal.data.Ref;
import dev.shoal.data.RowKey;
import dev.shoal.data.Rows;
import dev.shoal.layout.Kind;
import dev.shoal.raw.Hash;
import dev.shoal.save.ValueParser;
import dev.shoal.world.WorldOptions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** A world's config, setup and tables. Systems get copies made from the stored fields alone, which is what the hash covers. */
public final class WorldConstants {
    public final long hash;
    /** The hash of each table and asset, by name. */
    public final SortedMap<String, Long> dataHashes;

    private static final String ASSET = "#asset ";

    private final Schema schema;
    private final SortedMap<String, KeyedRows<?>> tables;
    private final Map<String, Asset> assets = new TreeMap<>();

    private final long setupHash;
    private final Map<Integer, List<Object>> values = new TreeMap<>();

    public WorldConstants(Schema schema, WorldOptions options) {
        this.schema = schema;
        tables = tablesOf(schema, options);
        options.assets().forEach(asset -> assets.put(asset.name(), asset));
        dataHashes = hashesOf(tables, options);
        for (Object value : options.constants()) {
            Schema.Entry entry = schema.entry(value.getClass());
            if (entry.kind != Kind.CONFIG && entry.kind != Kind.SETUP) {
                throw Schema.wrongKind(entry, "a config or a setup of the match");
            }
            values.put(entry.id, List.of(value));
        }
        for (List<?> setups : options.seatSetups()) {
            Schema.Entry entry = schema.entry(setups.getFirst().getClass(), Kind.SEAT_SETUP);
            if (!setups.stream().allMatch(entry.data.type::isInstance)) {
                throw new IllegalArgumentException(
                        "A list of the seats' setups must hold only one type, here " + entry);
            }
            values.put(entry.id, List.copyOf(setups));
        }
        for (Schema.Entry entry : schema.all(Kind.SEAT_SETUP)) {
            if (values.containsKey(entry.id) && of(entry).size() != options.seats()) {
                throw new IllegalArgumentException(
                        "Give one " + entry + " for each of the " + options.seats() + " seats");
            }
        }
        WordBuffer words = new WordBuffer();
        values.replaceAll((id, given) -> copies(schema.entries.get(id), given, words));
        dataHashes.values().forEach(words::put);
        hash = Hash.finish(words.foldInto(Hash.fold(Hash.GOLDEN, options.seats())));
        words.cleared();
        values.forEach((id, given) -> given.stream()
                .filter(_ -> schema.entries.get(id).kind != Kind.CONFIG)
                .forEach(value -> schema.entries.get(id).data.flattenAny(value, words)));
        setupHash = words.foldInto(words.size);
    }

    /** The {@link #dataHashes} that some options would give. */
    public static SortedMap<String, Long> dataHashesOf(Schema schema, WorldOptions options) {
        return hashesOf(tablesOf(schema, options), options);
    }

    public List<Asset> assets() {
        return List.copyOf(assets.values());
    }

    public Asset asset(String name) {
        Asset asset = assets.get(name);
        if (asset == null) {
            throw new IllegalArgumentException(
                    "The world has no asset " + name + ". Give Asset.read(...) to WorldOptions.with(...).");
        }
        return asset;
    }

    /** The value of a config, or of a setup of the match. */
    public <T> T ofMatch(Class<T> type) {
        Schema.Entry entry = schema.entry(type);
        if (entry.kind != Kind.CONFIG && entry.kind != Kind.SETUP) {
            throw Schema.wrongKind(entry, "a config or a setup of the match");
        }
        return type.cast(of(entry).getFirst());
    }

    private static SortedMap<String, Long> hashesOf(SortedMap<String, KeyedRows<?>> tables, WorldOptions options) {
        SortedMap<String, Long> hashes = new TreeMap<>();
        tables.forEach((name, table) -> hashes.put(name, table.hash));
        options.assets().forEach(asset -> hashes.put(ASSET + asset.name(), asset.hash()));
        return hashes;
    }

    private static SortedMap<String, KeyedRows<?>> tablesOf(Schema schema, WorldOptions options) {
        SortedMap<String, KeyedRows<?>> tables = new TreeMap<>();
        options.tables().forEach(table -> tables.put(schema.nameOf(table.type()), KeyedRows.of(schema, table)));
        return tables;
    }

    @SuppressWarnings("unchecked") // Its type was tested.
    public <T> Rows<T> rows(Class<T> type) {
        Rows<?> table = tables.get(schema.nameOf(type));
        if (table == null || table.type() != type) {
            throw new IllegalArgumentException("The world has no rows of " + type.getSimpleName()
                    + ". Bake its sheet, and give GAME.readData(...) to WorldOptions.with(...).");
        }
        return (Rows<T>) table;
    }

    /** The tables and the prefabs, by name. */
    public SortedMap<String, ? extends Rows<?>> tables() {
        return tables;
    }

    public RowKey keyOf(String table, Ref<?> reference) {
        KeyedRows<?> rows = tables.get(table);
        return new RowKey(table, reference, rows == null ? null : rows.keyText(reference.bits()));
    }

    /** Undoes {@link RowKey#key}. Throws {@link IllegalArgumentException} unless it is none, or a row has it. */
    public Ref<?> referenceTo(String table, String key) {
        KeyedRows<?> rows = tables.get(table);
        Ref<?> reference = ValueParser.reference(key);
        if (!reference.isNone() && (rows == null || !rows.has(new Ref<>(reference.bits())))) {
            throw new IllegalArgumentException(table + " has no row with the key " + "%.100s".formatted(key));
        }
        return reference;
    }

    /** By the declarations' ids. */
    public Map<Integer, List<Object>> all() {
        return values;
    }

    public boolean sameSetup(WorldConstants other) {
        return setupHash == other.setupHash;
    }

    /** One value, or one per seat. */
    public List<Object> of(Schema.Entry entry) {
        List<Object> given = values.get(entry.id);
        if (given == null) {
            throw new IllegalArgumentException("A system takes " + entry + ", so give it to WorldOptions."
                    + (entry.kind == Kind.SEAT_SETUP ? "withSeatSetups(List)" : "with(...)"));
        }
        return given;
    }

    private static List<Object> copies(Schema.Entry entry, List<Object> given, WordBuffer words) {
        words.put(entry.data.nameHash);
        words.position = words.size;
        List<Object> copies = new ArrayList<>();
        for (Object value : given) {
            entry.data.flattenAny(value, words);
            copies.add(entry.data.inflate(words));
        }
        return Collections.unmodifiableList(Prototype.protect(entry.data, copies));
    }
}
