package dev.shoal.catalog;

import dev.shoal.codec.WordBuffer;
import dev.shoal.layout.Kind;
import dev.shoal.raw.Hash;
import dev.shoal.world.WorldOptions;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The hashes that the handshake and a replay compare. */
public record Fingerprints(Schema schema) {
    public long ofDeclarations(long seed) {
        return Hash.finish(schema.entries.stream()
                .flatMapToLong(entry -> LongStream.concat(
                        LongStream.of(entry.foldTraits(entry.data.layout.hash())),
                        IntStream.of(entry.parts).asLongStream()))
                .reduce(seed, Hash::fold));
    }

    public long ofSystems() {
        Stream<String> extensions = schema.revised.stream().skip(1).map(code -> "#" + code.extension());
        return Hash.of(Stream.concat(schema.systemNames.stream(), extensions).collect(Collectors.joining(" ")));
    }

    public SortedMap<String, Long> ofConstants(WorldOptions options) {
        SortedMap<String, Long> hashes = new TreeMap<>();
        for (Object value : options.constants()) {
            Schema.Entry entry = schema.entry(value.getClass());
            if (entry.kind == Kind.CONFIG) {
                WordBuffer words = new WordBuffer();
                entry.data.flattenAny(value, words);
                hashes.put(entry.toString(), Hash.finish(words.foldInto(Hash.GOLDEN)));
            }
        }
        hashes.putAll(WorldConstants.dataHashesOf(schema, options));
        schema.revised.stream()
                .skip(1)
                .forEach(code ->
                        hashes.put(code.key(), (long) code.requestedBy(options).orElse(code.latest())));
        return hashes;
    }
}
