package dev.shoal.link;

import dev.shoal.bounds.Bounds;
import dev.shoal.layout.Kind;
import dev.shoal.runtime.GameType;
import dev.shoal.runtime.Harness;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** How a match came out: a game's {@code @Result}, as bytes that a relay or a lobby can pass on without the game's classes. */
public final class MatchResult {
    /** The most bytes of a result. */
    public static final int MAX_BYTES = 16 << 10;

    private final long tick;
    private final byte[] bytes;

    /** Takes what {@link #toBytes} gave. Throws {@link IllegalArgumentException} if it is too long. */
    public MatchResult(long tick, byte[] bytes) {
        this.tick = tick;
        this.bytes = bytes.clone();
        Bounds.inRange("The bytes of a result", bytes.length, 0, MAX_BYTES);
    }

    /** The match's last tick. */
    public long tick() {
        return tick;
    }

    /** The value, which only the same version of the game can read. */
    public byte[] toBytes() {
        return bytes.clone();
    }

    /**
     * Reads the value. Throws {@link IllegalArgumentException} if it is of another type, as players who agree to lie can make it.
     *
     * @param game a generated world's {@code GAME}
     */
    public <T> T value(GameType game, Class<T> type) {
        Object value = new Harness(game).values().decode(bytes, Kind.EVENT);
        if (!type.isInstance(value)) {
            throw new IllegalArgumentException(
                    "The result is no " + type.getSimpleName() + " of this version of " + game.name());
        }
        return type.cast(value);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MatchResult result && tick == result.tick && Arrays.equals(bytes, result.bytes);
    }

    @Override
    public int hashCode() {
        return 31 * Long.hashCode(tick) + Arrays.hashCode(bytes);
    }

    @Override
    public String toString() {
        return "MatchResult[tick=" + tick + ", " + bytes.length + " bytes]";
    }
}
