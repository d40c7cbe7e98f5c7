package dev.shoal.runtime;

import dev.shoal.layout.Kind;
import dev.shoal.raw.Hash;
import dev.shoal.world.WorldOptions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A world's config and setup. Systems get copies made from the stored fields alone, which is what the hash covers. */
final class Constants {
    final long hash;
    private final long setupHash;
    private final Map<Integer, List<Object>> values = new TreeMap<>();

    Constants(Schema schema, WorldOptions options) {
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
        Words words = new Words();
        values.replaceAll((id, given) -> copies(schema.entries.get(id), given, words));
        long folded = Hash.fold(Hash.GOLDEN, options.seats());
        for (int i = 0; i < words.size; i++) {
            folded = Hash.fold(folded, words.array[i]);
        }
        hash = Hash.finish(folded);
        words.cleared();
        values.forEach((id, given) -> given.stream()
                .filter(_ -> schema.entries.get(id).kind != Kind.CONFIG)
                .forEach(value -> schema.entries.get(id).data.flattenAny(value, words)));
        setupHash = Arrays.stream(words.array, 0, words.size).reduce(words.size, Hash::fold);
    }

    /** By the declarations' ids. */
    Map<Integer, List<Object>> all() {
        return values;
    }

    boolean sameSetup(Constants other) {
        return setupHash == other.setupHash;
    }

    /** One value, or one per seat. */
    List<Object> of(Schema.Entry entry) {
        List<Object> given = values.get(entry.id);
        if (given == null) {
            throw new IllegalArgumentException("A system takes " + entry + ", so give it to WorldOptions."
                    + (entry.kind == Kind.SEAT_SETUP ? "withSeats(List)" : "with(...)"));
        }
        return given;
    }

    private static List<Object> copies(Schema.Entry entry, List<Object> given, Words words) {
        words.put(entry.data.nameHash);
        words.position = words.size;
        List<Object> copies = new ArrayList<>();
        for (Object value : given) {
            entry.data.flattenAny(value, words);
            copies.add(entry.data.inflate(words));
        }
        return copies;
    }
}
