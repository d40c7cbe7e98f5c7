package dev.shoal.wire;

import static dev.shoal.wire.MalformedException.require;

import dev.shoal.bounds.Bounds;
import dev.shoal.link.Cause;
import dev.shoal.runtime.Harness;
import dev.shoal.world.WorldOptions;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What two peers must share to compute the same.
 *
 * @param presses as long as a packed input, with the bits that are presses
 */
@SuppressWarnings("ArrayRecordComponent") // Compared by differenceFrom.
public record Identity(
        String game,
        String version,
        int ticksPerSecond,
        long schemaHash,
        long systemsHash,
        SortedMap<String, Long> configHashes,
        long memoryLimitBytes,
        byte[] presses) {
    public static final int MAX_VERSION_LENGTH = 64;
    private static final int MAX_NAME_BYTES = 256;
    private static final int MAX_CONFIGS = 4096;

    public static Identity of(Harness game, String version, WorldOptions options) {
        Bounds.inRange("The bytes of a packed @Input", game.inputs().sizeBytes(), 0, Limits.INPUT_BYTES);
        return new Identity(
                game.game().name(),
                version,
                game.game().ticksPerSecond(),
                game.schemaHash(),
                game.systemsHash(),
                game.configHashes(options),
                options.memoryLimitBytes(),
                game.inputs().presses());
    }

    public int inputBytes() {
        return presses.length;
    }

    /** The first thing in which this differs from another's, which {@code other} names. Null if nothing does. */
    public Message.@Nullable Goodbye differenceFrom(Identity theirs, String other) {
        Message.Goodbye inCode = codeDifferenceFrom(theirs, other);
        if (inCode != null) {
            return inCode;
        }
        return Stream.concat(configHashes.keySet().stream(), theirs.configHashes.keySet().stream())
                .filter(name -> !Objects.equals(configHashes.get(name), theirs.configHashes.get(name)))
                .findFirst()
                .map(name -> new Message.Goodbye(
                        Cause.CONFIG, "The config or table " + name + " differs from that of " + other))
                .orElse(
                        memoryLimitBytes == theirs.memoryLimitBytes
                                ? null
                                : differs(
                                        Cause.CONFIG,
                                        "memory limit",
                                        memoryLimitBytes,
                                        theirs.memoryLimitBytes,
                                        other));
    }

    /** Leaves out what {@code WorldOptions} give. */
    public Message.@Nullable Goodbye codeDifferenceFrom(Identity theirs, String other) {
        if (!game.equals(theirs.game)) {
            return differs(Cause.GAME, "game", game, theirs.game, other);
        } else if (!version.equals(theirs.version)) {
            return differs(
                    Cause.GAME_VERSION, "game's version", '"' + version + '"', '"' + theirs.version + '"', other);
        } else if (ticksPerSecond != theirs.ticksPerSecond) {
            return differs(Cause.TICK_RATE, "tick rate", ticksPerSecond, theirs.ticksPerSecond, other);
        } else if (schemaHash != theirs.schemaHash || !Arrays.equals(presses, theirs.presses)) {
            return new Message.Goodbye(Cause.SCHEMA, "The schema differs from that of " + other);
        } else if (systemsHash != theirs.systemsHash) {
            return new Message.Goodbye(Cause.SYSTEMS, "The systems or their order differ from those of " + other);
        }
        return null;
    }

    public void write(WireOut out) {
        out.text(game)
                .text(version)
                .number(ticksPerSecond)
                .word(schemaHash)
                .word(systemsHash)
                .list(
                        configHashes.entrySet(),
                        config -> out.text(config.getKey()).word(config.getValue()))
                .word(memoryLimitBytes)
                .blob(presses);
    }

    public static Identity read(WireIn in) {
        String game = in.text(MAX_NAME_BYTES);
        String version = in.text(MAX_NAME_BYTES);
        int rate = in.upTo(1000);
        require(rate > 0, "the tick rate is zero");
        long schemaHash = in.word();
        long systemsHash = in.word();
        SortedMap<String, Long> configs = new TreeMap<>();
        in.list(MAX_CONFIGS, () -> Map.entry(in.text(MAX_NAME_BYTES), in.word()))
                .forEach(config -> configs.put(config.getKey(), config.getValue()));
        return new Identity(
                game, version, rate, schemaHash, systemsHash, configs, in.word(), in.blob(Limits.INPUT_BYTES));
    }

    private static Message.Goodbye differs(Cause cause, String what, Object ours, Object theirs, String other) {
        return new Message.Goodbye(cause, "The " + what + " is " + ours + " here, and " + theirs + " in " + other);
    }
}
