package dev.shoal.boids.launcher;

import static java.util.Objects.requireNonNull;

import dev.shoal.boids.schema.Rules;
import dev.shoal.boids.simulation.Boids;
import dev.shoal.boids.simulation.BoidsWorld;
import dev.shoal.match.Replay;
import dev.shoal.match.ReplayException;
import dev.shoal.world.SaveException;
import dev.shoal.world.SystemFailedException;
import dev.shoal.world.WorldOptions;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The command line. */
@Command(
        name = "examples/play boids",
        description = "Bot sharks hunt a shoal. The last line is the same on every machine.",
        sortOptions = false)
public final class Play implements Callable<Integer> {
    private static final int MAX_ROLLBACK_TICKS = 128;
    private static final int PLAYERS = 2;

    @Option(names = "--headless", description = "Run without a window, as every run does.")
    boolean headless;

    @Option(names = "--fish", paramLabel = "N", description = "The number of fish (default: ${DEFAULT-VALUE}).")
    int fish = Rules.DEFAULT_FISH;

    @Option(names = "--ticks", paramLabel = "N", description = "The tick to stop at (default: ${DEFAULT-VALUE}).")
    int ticks = 600;

    @Option(names = "--seed", paramLabel = "N", description = "The match's seed (default: ${DEFAULT-VALUE}).")
    long seed = 1;

    @Option(names = "--threads", paramLabel = "N", description = "The threads for jobs (default: ${DEFAULT-VALUE}).")
    int threads = 1;

    @Option(names = "--no-simd", description = "Keep column operations scalar.")
    boolean scalar;

    @Option(
            names = "--rollback",
            paramLabel = "N",
            description = "Before every tick, run N ticks of wrong input and restore.")
    int rollback;

    @Option(names = "--save", paramLabel = "FILE", description = "Save the match at the end.")
    @Nullable
    Path save;

    @Option(names = "--load", paramLabel = "FILE", description = "Go on from a save, with its fish and its seed.")
    @Nullable
    Path load;

    @Option(names = "--record", paramLabel = "FILE", description = "Write a replay of the match.")
    @Nullable
    Path record;

    @Option(
            names = "--replay",
            paramLabel = "FILE",
            description = "Verify a replay to its end, with its fish and its seed.")
    @Nullable
    Path replay;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private final PrintWriter out;
    private final PrintWriter err;

    private Play(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.err = err;
    }

    public static void main(String[] args) {
        Charset charset = Charset.defaultCharset();
        System.exit(
                execute(new PrintWriter(System.out, true, charset), new PrintWriter(System.err, true, charset), args));
    }

    /** Returns the exit status. */
    static int execute(PrintWriter out, PrintWriter err, String... args) {
        return new CommandLine(new Play(out, err))
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((error, _) -> {
                    err.println(oneLine(String.valueOf(error.getMessage())) + " (see --help)");
                    return CommandLine.ExitCode.USAGE;
                })
                .execute(args);
    }

    @Override
    public Integer call() {
        requireRange("--fish", fish, 1, Rules.MAX_FISH);
        requireRange("--ticks", ticks, 0, Integer.MAX_VALUE);
        requireRange("--threads", threads, 1, WorldOptions.MAX_THREADS);
        requireWritable("--save", save);
        requireWritable("--record", record);
        if (replay != null && (load != null || save != null || record != null || rollback != 0)) {
            throw new ParameterException(
                    new CommandLine(this), "--replay does not go with --load, --save, --record or --rollback");
        }
        if (record != null
                && Stream.of(save, load)
                        .anyMatch(other -> other != null && absolute(other).equals(absolute(requireNonNull(record))))) {
            throw new ParameterException(new CommandLine(this), "--record takes another file than --save and --load");
        }
        try {
            if (replay != null) {
                return verify(Replay.read(replay));
            }
            play();
            return CommandLine.ExitCode.OK;
        } catch (ReplayException | SystemFailedException refusal) {
            err.println(oneLine((replay == null ? "" : replay + ": ") + refusal.getMessage()));
        } catch (UncheckedIOException failure) {
            err.println(oneLine(record + ": " + failure.getCause()));
        } catch (SaveException refusal) {
            err.println(oneLine(load + ": " + refusal.getMessage()));
        } catch (IOException failure) {
            err.println(oneLine(
                    failure instanceof NoSuchFileException
                            ? failure.getMessage() + ": there is no such file"
                            : failure.toString()));
        }
        return CommandLine.ExitCode.SOFTWARE;
    }

    private void play() throws IOException {
        Timings timings = new Timings();
        WorldOptions options = (load == null ? Boids.options(fish, PLAYERS) : WorldOptions.DEFAULT)
                .withThreads(threads)
                .withSimd(!scalar)
                .withTimer(timings);
        try (BoidsWorld world = load == null ? BoidsWorld.create(seed, options) : BoidsWorld.load(load, options)) {
            Rules rules = world.constant(Rules.class);
            requireRange("--ticks", ticks, (int) Math.min(Integer.MAX_VALUE, world.tick()), Integer.MAX_VALUE);
            // The ring holds each tick's positions and headings.
            requireRange("--rollback", rollback, 0, (int) Math.min(
                    MAX_ROLLBACK_TICKS,
                    options.snapshotLimitBytes()
                            / (100L * Math.max(1, rules.start().fish()))));
            out.println("fish=" + rules.start().fish() + " threads=" + threads + " simd="
                    + (world.usesSimd() ? "on" : "off") + " rollback=" + rollback);
            Headless match = new Headless(world, rules, rollback);
            if (record == null) {
                match.runTo(ticks, err, _ -> {});
            } else {
                try (Recorder recorder = new Recorder(world, threads, record)) {
                    match.runTo(ticks, err, recorder::step);
                }
            }
            if (save != null) {
                world.save(save);
            }
            timings.print(out);
            match.printScores(out);
            printEnd(world.tick(), world.checksum());
        }
    }

    private int verify(Replay recorded) {
        Replay.Verification result = recorded.verify(Recorder.GAME.withWorld(
                WorldOptions.DEFAULT.withThreads(threads).withSimd(!scalar)));
        if (!result.matches()) {
            err.println(oneLine(replay + ": the state differs from the replay's in tick " + result.tick()));
            return CommandLine.ExitCode.SOFTWARE;
        }
        if (recorded.ending() != Replay.Ending.COMPLETE) {
            err.println(
                    oneLine(replay + ": it is " + (recorded.ending() == Replay.Ending.DAMAGED ? "damaged" : "cut short")
                            + " after tick " + result.tick()));
        }
        printEnd(result.tick(), result.checksum());
        return recorded.ending() == Replay.Ending.DAMAGED ? CommandLine.ExitCode.SOFTWARE : CommandLine.ExitCode.OK;
    }

    private void printEnd(long tick, long checksum) {
        out.println("tick=" + tick + " checksum=" + HexFormat.of().toHexDigits(checksum));
    }

    private void requireWritable(String flag, @Nullable Path file) {
        if (file != null
                && (Files.isDirectory(file)
                        || !Files.isDirectory(file.toAbsolutePath().resolveSibling("")))) {
            throw new ParameterException(
                    new CommandLine(this), flag + " takes a file in a folder that exists, not " + file);
        }
    }

    private static Path absolute(Path file) {
        return file.toAbsolutePath().normalize();
    }

    private static String oneLine(String text) {
        return text.replaceAll("\\p{Cntrl}", " ");
    }

    private void requireRange(String flag, int value, int low, int high) {
        if (value < low || value > high) {
            throw new ParameterException(
                    new CommandLine(this), flag + " takes a number from " + low + " to " + high + ", not " + value);
        }
    }
}
