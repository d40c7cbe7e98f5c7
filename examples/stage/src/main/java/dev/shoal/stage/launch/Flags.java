package dev.shoal.stage.launch;

import static java.util.Objects.requireNonNull;

import dev.shoal.match.Match;
import dev.shoal.match.MatchOptions;
import dev.shoal.match.Replay;
import dev.shoal.stage.online.OnlineFlags;
import dev.shoal.view.View;
import dev.shoal.world.World;
import dev.shoal.world.WorldOptions;
import dev.shoal.world.WorldState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that every game has. */
public final class Flags {
    static final int HEADLESS_TICKS = 600;

    @Option(names = "--headless", description = "Run without a window.")
    boolean headless;

    @Option(
            names = "--players",
            paramLabel = "N",
            description =
                    "The seats (default: ${DEFAULT-VALUE}). Offline the others are bots; online the match waits for them.")
    int players;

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

    @Option(
            names = "--unverified",
            description = "Run a replay's inputs although the game's code or sheets have changed.")
    boolean unverified;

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

    @Option(
            names = "--save",
            paramLabel = "FILE",
            description = "Offline: save the match at the end, and in a window at F5 too.")
    @Nullable
    Path save;

    @Option(
            names = "--load",
            paramLabel = "FILE",
            description = "Offline: go on from a save, with its rules and its seed.")
    @Nullable
    Path load;

    @Option(
            names = "--inspect",
            description =
                    "Print the address of the inspector. Headless and without --ticks, the game then runs in real time until it is stopped, and a replay stays up.")
    boolean inspect;

    @Option(names = "--watch", description = "Offline: reload the game's code and sheets whenever they are saved.")
    boolean watch;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    /** As they were given, for each later version of the game. */
    final List<String> arguments;

    private final Title title;

    Flags(Title title, List<String> arguments) {
        this.arguments = arguments;
        this.title = title;
        players = title.defaultPlayers();
    }

    /** The parser fills in these flags and the game's own. */
    CommandLine parser() {
        return new CommandLine(title)
                .addMixin("launcher", this)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true);
    }

    /** Throws {@link IllegalArgumentException} for flags that make no sense. */
    void check() {
        online.check();

        requireRange("--players", players, 1, title.maxPlayers());
        requireRange("--ticks", ticksOrDefault(), online.isOnline() ? 1 : 0, Integer.MAX_VALUE);
        requireRange("--threads", threads, 1, WorldOptions.MAX_THREADS);
        requireWritable("--save", save);
        requireWritable("--record", record);
        requireWritable("--screenshot", screenshot);
        require(
                replay == null || !(needsOffline() || record != null || online.isOnline()),
                "--replay does not go with --load, --save, --record, --rollback, --host or --join");
        require(replay != null || !unverified, "--unverified needs --replay");
        require(
                !online.isOnline() || !needsOffline(),
                "--load, --save and --rollback do not go with --host, --join or --thin");
        require(
                record == null || !online.isThin(),
                "--record does not go with --thin, since a thin client has no inputs");
        require(
                Stream.of(save, load).noneMatch(other -> isSame(record, other)),
                "--record takes another file than --save and --load");
        require(
                Stream.of(save, load, record, replay).noneMatch(other -> isSame(screenshot, other)),
                "--screenshot takes a file of its own");
        require(
                !watch || !(online.isOnline() || replay != null || record != null || rollback != 0),
                "--watch does not go with --host, --join, --thin, --replay, --record or --rollback");
        require(!inspect || !online.isThin(), "--inspect does not go with --thin, since a thin client has no inputs");
        require(
                !isLive() || !headless || (record == null && rollback == 0 && save == null && screenshot == null),
                "Headless, --watch and an --inspect without --ticks do not go with --record, --rollback, --save or --screenshot");
    }

    /** For a file that one of the game's own flags reads. */
    public void requireUnwritten(String flag, @Nullable Path file) {
        require(
                Stream.of(save, record, screenshot).noneMatch(other -> isSame(file, other)),
                flag + " takes a file that no other flag writes");
    }

    /** Reads from the save or from the start of the replay, if the flags name one. */
    public <T> Optional<T> readStored(Function<WorldState, T> reader) throws IOException {
        if (load != null) {
            try (World world = title.load(load, title.data())) {
                return Optional.of(reader.apply(world));
            }
        } else if (replay != null) {
            Replay recorded = readReplay(replay);
            try (Match match = Match.replay(gameOf(recorded), recorded);
                    View view = requireNonNull(match.view())) {
                return Optional.of(reader.apply(view.confirmed()));
            }
        }
        return Optional.empty();
    }

    /** Whether it asks for what only an offline match does. */
    private boolean needsOffline() {
        return load != null || save != null || rollback != 0;
    }

    /** Whether an offline game with no window runs in real time, for somebody to work on. */
    boolean isLive() {
        return watch || (inspect && ticks == null && replay == null && !online.isOnline());
    }

    /** An offline match: from the save if there is one, and else new. */
    Match offline(Pilot pilot, long newSeed) throws IOException {
        if (load == null) {
            return Match.offline(game().withInput(pilot), newSeed);
        }
        try (World saved = title.load(load, title.data())) {
            return Match.offline(resumed().withInput(pilot), saved.toBytes());
        }
    }

    Replay readReplay(Path file) throws IOException {
        return unverified ? Replay.read(file).unverified(title.migrations()) : Replay.read(file);
    }

    int ticksOrDefault() {
        return ticks == null ? HEADLESS_TICKS : ticks;
    }

    WorldOptions tuned(WorldOptions options) {
        return options.withThreads(threads).withSimd(!scalar);
    }

    MatchOptions game() {
        return title.game().withWorld(tuned(title.options(players)));
    }

    /** For a match that begins from a state. */
    MatchOptions resumed() {
        return title.game().withWorld(tuned(title.data()));
    }

    MatchOptions gameOf(Replay recorded) {
        return title.game().withWorld(tuned(title.data(recorded)));
    }

    public static void requireRange(String flag, int value, int low, int high) {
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
