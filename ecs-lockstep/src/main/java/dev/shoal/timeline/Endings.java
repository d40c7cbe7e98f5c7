package dev.shoal.timeline;

import dev.shoal.link.MatchResult;
import dev.shoal.netcode.Results;
import dev.shoal.world.WorldState;
import org.jspecify.annotations.Nullable;

/** Reads how a state's match has come out. */
public final class Endings {
    private Endings() {}

    /** Null while it goes on. Throws {@link IllegalArgumentException} for a result that is too large to send. */
    public static @Nullable MatchResult resultOf(WorldState state) {
        if (!Results.hasEnded(state)) {
            return null;
        }
        Results.Encoded result = Results.of(state);
        return new MatchResult(result.tick(), result.bytes());
    }
}
