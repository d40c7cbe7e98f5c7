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
 * @param revision of Shoal's simulation code
 * @param presses as long as a packed input, with the bits that are presses
 * @param outline only for messages. It travels apart from the rest, since the first protocol has none.
 */
@SuppressWarnings("ArrayRecordComponent") // Compared by differenceFrom.
public record Identity(
        String game,
        String version,
        int revision,
        int ticksPerSecond,
        long schemaHash,
        long systemsHash,
        SortedMap<String, Long> configHashes,
        long memoryLimitBytes,
        byte[] presses,
        SchemaOutline outline) {
    public static final int MAX_VERSION_LENGTH = 64;
    private static final int MAX_NAME_BYTES = 256;
    private static final int MAX_CONFIGS = 4096;

    /** A revision after the first travels among the configs, where the first release's relays and clients compare it too. */
    private static final String REVISION = "#revision";

    public static Identity of(Harness game, String version, WorldOptions options) {
        Bounds.inRange("The bytes of a packed @Input", game.inputs().sizeBytes(), 0, ProtocolLimits.INPUT_BYTES);
        return new Identity(
                game.game().name(),
                version,
                options.revision().orElse(WorldOptions.latestRevision()),
                game.game().ticksPerSecond(),
                game.schemaHash(),
                game.systemsHash(),
                game.configHashes(options),
                options.memoryLimitBytes(),
                game.inputs().presses(),
                SchemaOutline.of(game.game()));
    }

    public Identity withRevision(int number) {
        return new Identity(
                game,
                version,
                number,
                ticksPerSecond,
                schemaHash,
                systemsHash,
                configHashes,
                memoryLimitBytes,
                presses,
                outline);
    }

    public Identity withOutline(SchemaOutline known) {
        return new Identity(
                game,
                version,
                revision,
                ticksPerSecond,
                schemaHash,
                systemsHash,
                configHashes,
                memoryLimitBytes,
                presses,
                known);
    }

    public int inputBytes() {
        return presses.length;
    }

    /** The first thing in which this differs from another's, which {@code other} names. Null if nothing does. */
    public WireMessage.@Nullable Goodbye differenceFrom(Identity theirs, String other) {
        WireMessage.Goodbye inCode = codeDifferenceFrom(theirs, other);
        if (inCode != null) {
            return inCode;
        } else if (revision != theirs.revision) {
            return differs(Cause.GAME_VERSION, "revision of Shoal's simulation", revision, theirs.revision, other);
        }
        return Stream.concat(configHashes.keySet().stream(), theirs.configHashes.keySet().stream())
                .filter(name -> !Objects.equals(configHashes.get(name), theirs.configHashes.get(name)))
                .findFirst()
                .map(name -> configDifference(name, theirs, other))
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
    public WireMessage.@Nullable Goodbye codeDifferenceFrom(Identity theirs, String other) {
        if (!game.equals(theirs.game)) {
            return differs(Cause.GAME, "game", game, theirs.game, other);
        } else if (!version.equals(theirs.version)) {
            return differs(
                    Cause.GAME_VERSION, "game's version", '"' + version + '"', '"' + theirs.version + '"', other);
        }
        WireMessage.Goodbye inForm = formDifferenceFrom(theirs, other);
        return inForm != null || systemsHash == theirs.systemsHash
                ? inForm
                : new WireMessage.Goodbye(Cause.SYSTEMS, "The systems or their order differ from those of " + other);
    }

    /** Only what keeps another's inputs and commands from being understood. */
    public WireMessage.@Nullable Goodbye formDifferenceFrom(Identity theirs, String other) {
        if (!game.equals(theirs.game)) {
            return differs(Cause.GAME, "game", game, theirs.game, other);
        } else if (ticksPerSecond != theirs.ticksPerSecond) {
            return differs(Cause.TICK_RATE, "tick rate", ticksPerSecond, theirs.ticksPerSecond, other);
        } else if (schemaHash != theirs.schemaHash || !Arrays.equals(presses, theirs.presses)) {
            return new WireMessage.Goodbye(
                    Cause.SCHEMA,
                    "The schema differs from that of " + other + outline.differenceFrom(theirs.outline, other));
        }
        return null;
    }

    public void write(WireOut out) {
        SortedMap<String, Long> configs = new TreeMap<>(configHashes);
        if (revision > 1) {
            configs.put(REVISION, (long) revision);
        }
        out.text(game)
                .text(version)
                .number(ticksPerSecond)
                .word(schemaHash)
                .word(systemsHash)
                .list(configs.entrySet(), config -> out.text(config.getKey()).word(config.getValue()))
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
        long revision = Objects.requireNonNullElse(configs.remove(REVISION), 1L);
        require(revision > 0 && revision <= Integer.MAX_VALUE, "the revision is invalid");
        return new Identity(
                game,
                version,
                (int) revision,
                rate,
                schemaHash,
                systemsHash,
                configs,
                in.word(),
                in.blob(ProtocolLimits.INPUT_BYTES),
                SchemaOutline.UNKNOWN);
    }

    private WireMessage.Goodbye configDifference(String name, Identity theirs, String other) {
        return name.startsWith(REVISION)
                ? differs(
                        Cause.GAME_VERSION,
                        "revision of the extension" + name.substring(REVISION.length()),
                        configHashes.getOrDefault(name, 0L),
                        theirs.configHashes.getOrDefault(name, 0L),
                        other)
                : new WireMessage.Goodbye(
                        Cause.CONFIG, "The config or table " + name + " differs from that of " + other);
    }

    private static WireMessage.Goodbye differs(Cause cause, String what, Object ours, Object theirs, String other) {
        return new WireMessage.Goodbye(cause, "The " + what + " is " + ours + " here, and " + theirs + " in " + other);
    }
}
