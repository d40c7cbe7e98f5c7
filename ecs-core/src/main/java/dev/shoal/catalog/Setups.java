package dev.shoal.catalog;

import dev.shoal.codec.DeclaredType;
import dev.shoal.codec.WordBuffer;
import dev.shoal.layout.Kind;
import dev.shoal.world.WorldOptions;
import java.util.List;

/** Puts the setup values that players have chosen into a world's options. */
public record Setups(Schema schema) {
    /** The last value of a type in a list counts, and a type that a list lacks is all zeros. */
    public WorldOptions applyTo(WorldOptions options, List<Object> ofMatch, List<List<Object>> ofSeats) {
        WorldOptions result = options.withSeats(ofSeats.size());
        for (Schema.Entry entry : schema.all(Kind.SETUP)) {
            result = result.with(lastOf(entry.data, ofMatch));
        }
        for (Schema.Entry entry : schema.all(Kind.SEAT_SETUP)) {
            result = result.withSeatSetups(
                    ofSeats.stream().map(values -> lastOf(entry.data, values)).toList());
        }
        return result;
    }

    public static Object lastOf(DeclaredType<?> type, List<Object> values) {
        return values.reversed().stream()
                .filter(type.type::isInstance)
                .findFirst()
                .orElseGet(() -> {
                    WordBuffer zeros = new WordBuffer();
                    zeros.pad(type.leaves);
                    return type.inflate(zeros);
                });
    }
}
