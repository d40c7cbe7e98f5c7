package dev.shoal.state;

import static java.util.Objects.requireNonNull;

import dev.shoal.catalog.Schema;
import dev.shoal.catalog.Setups;
import dev.shoal.catalog.WorldConstants;
import dev.shoal.codec.WordBuffer;
import dev.shoal.layout.Kind;
import dev.shoal.save.ValueTrees;
import dev.shoal.save.VarintReader;
import dev.shoal.storage.Contents;
import dev.shoal.storage.Pages;
import dev.shoal.storage.Store;
import dev.shoal.storage.Stores;
import dev.shoal.world.WorldOptions;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.function.BiFunction;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * A world's constants, with the seats' setups as they are in one of its states. A player who joins late changes a seat's. The checksum and
 * saves then have the new setup in the place of the old, as if the world had been made with it.
 */
public final class SeatSetups {
    private final Schema schema;
    private final Version first;

    /** Empty until a setup changes, and then the stream of each type's value for each seat. */
    private final Store changed;

    /** The last that was asked for, by any thread. */
    private volatile Version known;

    /** {@code key} is the hash of the store that it was made from. */
    private record Version(long key, WorldOptions options, WorldConstants constants) {}

    SeatSetups(Schema schema, Stores stores, WorldOptions options, WorldConstants constants) {
        this.schema = schema;
        first = new Version(0, options, constants);
        known = first;
        changed = stores.createUncounted();
    }

    public WorldConstants constants(Contents contents) {
        return in(contents).constants;
    }

    public WorldOptions options(Contents contents) {
        return in(contents).options;
    }

    /** Empty if no setup has changed. */
    public long[] words(Contents contents) {
        Pages pages = contents.of(changed);
        return IntStream.range(0, pages.rows())
                .mapToLong(row -> pages.get(row, 0))
                .toArray();
    }

    /** Takes what {@link #words} gave. Throws {@code SaveException} if they are no setups. */
    public void fill(long[] words) {
        PrimitiveIterator.OfLong in = LongStream.of(words).iterator();
        LongSupplier checked = () -> {
            VarintReader.require(in.hasNext(), "a setup ends too soon");
            return in.nextLong();
        };
        for (Schema.Entry type : words.length == 0 ? List.<Schema.Entry>of() : types()) {
            IntStream.range(0, first.options.seats())
                    .forEach(_ -> ValueTrees.read(type.data.layout.shape(), checked, first.options.memoryLimitBytes()));
        }
        changed.resize(0);
        changed.appendZeros(words.length);
        IntStream.range(0, words.length).forEach(row -> changed.set(row, 0, words[row]));
    }

    /** Returns the words that {@link #fill} needs to give some seats new setups, in which a type that a seat's list lacks is all zeros. */
    public long[] prepare(Contents contents, Map<Integer, List<Object>> bySeat) {
        bySeat.values()
                .forEach(values ->
                        values.forEach(value -> first.constants.of(schema.entry(value.getClass(), Kind.SEAT_SETUP))));
        WorldConstants present = constants(contents);
        return flatten((type, seat) -> bySeat.containsKey(seat)
                ? Setups.lastOf(type.data, requireNonNull(bySeat.get(seat)))
                : present.of(type).get(seat));
    }

    /** Takes a save's seats' setups. */
    public void adopt(WorldConstants saved) {
        if (!saved.sameSetup(first.constants)
                && types().stream().allMatch(type -> saved.all().containsKey(type.id))) {
            fill(flatten((type, seat) -> saved.of(type).get(seat)));
        }
    }

    private long[] flatten(BiFunction<Schema.Entry, Integer, Object> values) {
        WordBuffer words = new WordBuffer();
        for (Schema.Entry type : types()) {
            IntStream.range(0, first.options.seats())
                    .forEach(seat -> type.data.flattenAny(values.apply(type, seat), words));
        }
        return Arrays.copyOf(words.array, words.size);
    }

    private List<Schema.Entry> types() {
        return schema.all(Kind.SEAT_SETUP).stream()
                .filter(type -> first.constants.all().containsKey(type.id))
                .toList();
    }

    private Version in(Contents contents) {
        if (contents.of(changed).rows() == 0) {
            return first;
        }
        Version last = known;
        long key = changed.hash(contents);
        if (last.key != key) {
            WordBuffer words = new WordBuffer();
            LongStream.of(words(contents)).forEach(words::put);
            WorldOptions options = first.options;
            for (Schema.Entry type : types()) {
                options = options.withSeatSetups(Stream.<Object>generate(() -> type.data.inflate(words))
                        .limit(options.seats())
                        .toList());
            }
            last = new Version(key, options, new WorldConstants(schema, options));
            known = last;
        }
        return last;
    }
}
