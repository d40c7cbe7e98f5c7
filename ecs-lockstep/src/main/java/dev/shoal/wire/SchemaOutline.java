package dev.shoal.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shoal.netcode.Outlines;
import dev.shoal.runtime.GameType;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The names in a schema, each with a hash of its type, so that a refusal can say what differs. It is empty if it is not known, as from a
 * peer of the first protocol.
 *
 * @param hashes by {@code Declaration} and {@code Declaration.field}
 */
public record SchemaOutline(SortedMap<String, Integer> hashes) {
    public static final SchemaOutline UNKNOWN = new SchemaOutline(Collections.emptySortedMap());

    private static final int MAX_BYTES = 32 << 10;
    private static final int MAX_NAME_BYTES = 512;
    private static final int MAX_NAMED = 3;

    /** Of a schema that is too large to send, it has only the declarations, or else nothing. */
    static SchemaOutline of(GameType game) {
        SortedMap<String, Integer> all = Outlines.of(game);
        SortedMap<String, Integer> declarations = new TreeMap<>();
        all.forEach(
                (name, hash) -> declarations.merge(ownerOf(name), hash, (sum, next) -> (31 * sum + next) & 0x1F_FFFF));
        return Stream.of(all, declarations)
                .map(SchemaOutline::new)
                .filter(SchemaOutline::fits)
                .findFirst()
                .orElse(UNKNOWN);
    }

    public static SchemaOutline read(WireIn in) {
        WireIn body = new WireIn(in.blob(MAX_BYTES));
        SortedMap<String, Integer> hashes = new TreeMap<>();
        while (body.remaining() > 0) {
            hashes.put(body.text(MAX_NAME_BYTES), body.upTo(Integer.MAX_VALUE));
        }
        return new SchemaOutline(hashes);
    }

    public WireOut write(WireOut out) {
        return out.blob(body());
    }

    /** A sentence's end that names the first few differences, or nothing if it cannot tell. */
    String differenceFrom(SchemaOutline theirs, String other) {
        if (hashes.isEmpty() || theirs.hashes.isEmpty() || hasFields() != theirs.hasFields()) {
            return "";
        }
        List<String> found = Stream.concat(hashes.keySet().stream(), theirs.hashes.keySet().stream())
                .distinct()
                .sorted()
                .filter(name -> !Objects.equals(hashes.get(name), theirs.hashes.get(name)))
                .filter(name -> name.equals(ownerOf(name))
                        || (hashes.containsKey(ownerOf(name)) && theirs.hashes.containsKey(ownerOf(name))))
                .map(name -> "%.100s".formatted(name)
                        + (!hashes.containsKey(name)
                                ? " is only in " + other
                                : !theirs.hashes.containsKey(name) ? " is only here" : " is declared otherwise"))
                .toList();
        return found.isEmpty()
                ? ""
                : ": " + String.join(", ", found.subList(0, Math.min(found.size(), MAX_NAMED)))
                        + (found.size() > MAX_NAMED ? ", and " + (found.size() - MAX_NAMED) + " more" : "");
    }

    private boolean fits() {
        return hashes.keySet().stream().allMatch(name -> name.getBytes(UTF_8).length <= MAX_NAME_BYTES)
                && body().length <= MAX_BYTES;
    }

    private boolean hasFields() {
        return hashes.keySet().stream().anyMatch(name -> name.contains("."));
    }

    private byte[] body() {
        WireOut out = new WireOut();
        hashes.forEach((name, hash) -> out.text(name).number(hash));
        return out.toBytes();
    }

    private static String ownerOf(String name) {
        return name.substring(0, (name + ".").indexOf('.'));
    }
}
