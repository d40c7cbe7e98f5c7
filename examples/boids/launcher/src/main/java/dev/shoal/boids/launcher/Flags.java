package dev.shoal.boids.launcher;

import static java.util.Objects.requireNonNullElse;

import dev.shoal.boids.schema.Rules;
import dev.shoal.boids.schema.Sharks;
import dev.shoal.boids.simulation.Boids;
import dev.shoal.boids.simulation.BoidsWorld;
import dev.shoal.match.MatchOptions;
import dev.shoal.match.Replay;
import dev.shoal.stage.online.OnlineFlags;
import dev.shoal.tables.Sheets;
import dev.shoal.world.WorldOptions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What the command line says. */
@Command(
        name = "examples/play boids",
        description =
                "Sharks hunt a shoal. A and D turn, Space dashes, P pauses. With --headless, bots play, and the last line is the same on every machine.",
        sortOptions = false)
final class Flags {
    static final int HEADLESS_TICKS = 600;

    @Option(names = "--headless", description = "Run without a window.")
    boolean headless;

    @Option(
            names = "--fish",
            paramLabel = "N",
            description = "The number of fish (default: the config's, 2000). Online, all must give the same.")
    @Nullable
    Integer fish;

    @Option(
            names = "--config",
            paramLabel = "FILE",
            description = "The rules, as .csv, .tsv, .xlsx or .json (default: examples/boids/rules.csv).")
    @Nullable
    Path config;

    @Option(names = "--print-config", description = "Print the rules in effect, as CSV, and exit.")
    boolean printConfig;

    @Option(
            names = "--players",
            paramLabel = "N",
            description =
                    "The sharks, up to 8 (default: ${DEFAULT-VALUE}). Offline the others are bots; online the match waits for them.")
    int players = 2;

    @Option(
            names = "--ticks",
            paramLabel = "N",
            description = "The tick to stop at (default: 600 when headless or for a screenshot).")
    @Nullable
    Integer ticks;

    @Option(names = "--seed", paramLabel = "N", description = "The match's seed (default: 1 when headless, else any).")
    @Nullable
    Long seed;

    @Option(
            names = "--screenshot",
            paramLabel = "FILE",
            description = "Write the last frame as PNG. Headless, it is a chart from above.")
    @Nullable
    Path screenshot;

    @Option(names = "--record", paramLabel = "FILE", description = "Write a replay of the match.")
    @Nullable
    Path record;

    @Option(names = "--replay", paramLabel = "FILE", description = "Watch a replay, or verify it when headless.")
    @Nullable
    Path replay;

    @Mixin
    OnlineFlags online = new OnlineFlags();

    @Option(names = "--threads", paramLabel = "N", description = "The threads for jobs (default: ${DEFAULT-VALUE}).")
    int threads = 1;

    @Option(names = "--no-simd", description = "Do without the Vector API.")
    boolean scalar;

    @Option(
            names = "--rollback",
            paramLabel = "N",
            description = "Headless and offline: before every tick, run N ticks of wrong input and restore.")
    int rollback;

    @Option(names = "--save", paramLabel = "FILE", description = "Headless and offline: save the match at the end.")
    @Nullable
    Path save;

    @Option(
            names = "--load",
            paramLabel = "FILE",
            description = "Headless and offline: go on from a save, with its rules and its seed.")
    @Nullable
    Path load;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private @Nullable Rules rules;

    /** Throws {@link IllegalArgumentException} for flags that make no sense. */
    void check() {
        online.check();
        requireRange("--fish", requireNonNullElse(fish, 1), 1, Rules.MAX_FISH);
        requireRange("--players", players, 1, Sharks.MAX_PLAYERS);
        requireRange("--ticks", ticksOrDefault(), online.isOnline() ? 1 : 0, Integer.MAX_VALUE);
        requireRange("--threads", threads, 1, WorldOptions.MAX_THREADS);
        requireWritable("--save", save);
        requireWritable("--record", record);
        requireWritable("--screenshot", screenshot);
        require(
                replay == null || !(stepsByHand() || record != null || online.isOnline()),
                "--replay does not go with --load, --save, --record, --rollback, --host or --join");
        require(!online.isOnline() || !stepsByHand(), "--load, --save and --rollback do not go with --host or --join");
        require(
                Stream.of(save, load).noneMatch(other -> isSame(record, other)),
                "--record takes another file than --save and --load");
        require(
                Stream.of(save, load, record, replay).noneMatch(other -> isSame(screenshot, other)),
                "--screenshot takes a file of its own");
        require(
                Stream.of(save, record, screenshot).noneMatch(other -> isSame(config, other)),
                "--config takes a file that no other flag writes");
    }

    /** Whether it asks for what only a bare world does. */
    boolean stepsByHand() {
        return load != null || save != null || rollback != 0;
    }

    Rules rules() {
        if (rules == null) {
            Rules read =
                    config == null ? Boids.standardRules() : Sheets.readConfig(BoidsWorld.GAME, Rules.class, config);
            rules = fish == null ? read : read.forFish(fish);
        }
        return rules;
    }

    int ticksOrDefault() {
        return ticks == null ? HEADLESS_TICKS : ticks;
    }

    WorldOptions world(boolean withRules) {
        return (withRules ? Boids.options(rules(), players) : WorldOptions.DEFAULT)
                .withThreads(threads)
                .withSimd(!scalar);
    }

    MatchOptions game() {
        return Recorder.GAME.withWorld(world(true));
    }

    MatchOptions gameOf(Replay recorded) {
        return Recorder.GAME.withWorld(world(recorded.needsConfig() || config != null));
    }

    static void requireRange(String flag, int value, int low, int high) {
        require(value >= low && value <= high, flag + " takes a number from " + low + " to " + high + ", not " + value);
    }

    private static void requireWritable(String flag, @Nullable Path file) {
        require(
                file == null
                        || (!Files.isDirectory(file)
                                && Files.isDirectory(file.toAbsolutePath().resolveSibling(""))),
                flag + " takes a file in a folder that exists, not " + file);
    }

    private static boolean isSame(@Nullable Path one, @Nullable Path other) {
        return one != null
                && other != null
                && one.toAbsolutePath()
                        .normalize()
                        .equals(other.toAbsolutePath().normalize());
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
