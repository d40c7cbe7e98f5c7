package dev.shoal.netcode;

import static java.util.Objects.requireNonNull;

import dev.shoal.engine.WorldInternals;
import dev.shoal.layout.Kind;
import dev.shoal.layout.Trait;
import dev.shoal.packing.ValueBytes;
import dev.shoal.runtime.Bakeable;
import dev.shoal.runtime.GameType;
import dev.shoal.state.EntityReader;
import dev.shoal.state.ResultStore;
import dev.shoal.world.WorldState;

/** A state's {@code @Result}, as the bytes that peers compare. */
public final class Results {
    /** How a match has come out. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Encoded(long tick, byte[] bytes) {}

    private Results() {}

    public static boolean hasEnded(WorldState state) {
        EntityReader reader = state.derive(WorldInternals.OF_STATE).reader();
        ResultStore result = reader.state().result();
        return result != null && result.hasEnded(reader.contents());
    }

    /** Only for a state that {@link #hasEnded}. */
    public static Encoded of(WorldState state) {
        EntityReader reader = state.derive(WorldInternals.OF_STATE).reader();
        ResultStore result = requireNonNull(reader.state().result());
        return new Encoded(
                result.tick(reader.contents()),
                new ValueBytes(reader.state().schema()).encode(result.value(reader.contents()), Kind.EVENT));
    }

    public static boolean isDeclaredBy(GameType game) {
        return game.schema().stream()
                .anyMatch(type -> new Bakeable(type).traits().contains(new Trait.Result()));
    }
}
