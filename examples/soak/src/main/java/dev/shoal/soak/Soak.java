package dev.shoal.soak;

import dev.shoal.link.Dialer;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The command line. */
@Command(
        name = "examples/play soak",
        description = "Plays random matches under random network faults.",
        sortOptions = false)
public final class Soak implements Callable<Integer> {
    private static final int BATCH = 500;

    @Option(names = "--matches", paramLabel = "N", description = "The number of matches (default: ${DEFAULT-VALUE}).")
    int matches = 100;

    @Option(
            names = "--seed",
            paramLabel = "S",
            description = "The first match's seed; the next has S + 1 (default: ${DEFAULT-VALUE}).")
    long seed = 1;

    @Option(
            names = "--game",
            paramLabel = "skirmish|brawler|rts",
            description = "Play only this one (default: each of the last two in one match of ten).")
    @Nullable
    Sport game;

    @Option(
            names = "--thin",
            description = "Play only with thin clients (default: one match of ten, of each game in turn).")
    boolean thin;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private final PrintWriter out;
    private final PrintWriter err;
    private final UnaryOperator<Dialer> tampering;

    private Soak(PrintWriter out, PrintWriter err, UnaryOperator<Dialer> tampering) {
        this.out = out;
        this.err = err;
        this.tampering = tampering;
    }

    public static void main(String[] args) {
        Charset charset = Charset.defaultCharset();
        System.exit(execute(
                new PrintWriter(System.out, true, charset),
                new PrintWriter(System.err, true, charset),
                UnaryOperator.identity(),
                args));
    }

    /** Returns the exit status. */
    static int execute(PrintWriter out, PrintWriter err, UnaryOperator<Dialer> tampering, String... args) {
        return new CommandLine(new Soak(out, err, tampering))
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((error, _) -> {
                    err.println(String.valueOf(error.getMessage()).replaceAll("\\p{Cntrl}", " ") + " (see --help)");
                    return CommandLine.ExitCode.USAGE;
                })
                .execute(args);
    }

    @Override
    public Integer call() {
        if (matches < 1) {
            throw new ParameterException(new CommandLine(this), "--matches takes a number from 1, not " + matches);
        }
        long desyncs = 0;
        long stuck = 0;
        long rolledBack = 0;
        long restores = 0;
        long errors = 0;
        long results = 0;
        long setups = 0;
        for (long done = 0; done < matches; done += BATCH) {
            if (done > 0) {
                err.println("at match " + done + " of " + matches);
            }
            for (Trial.Outcome outcome : LongStream.range(done, Math.min(matches, done + BATCH))
                    .parallel()
                    .mapToObj(index -> play(seed + index))
                    .toList()) {
                desyncs += outcome.result() == Trial.Result.DESYNC ? 1 : 0;
                stuck += outcome.result() == Trial.Result.STUCK ? 1 : 0;
                rolledBack += outcome.rolledBackTicks();
                restores += outcome.restores();
                errors += outcome.errors();
                results += outcome.hadResult() ? 1 : 0;
                setups += outcome.lateSetups();
                if (outcome.result() != Trial.Result.AGREED) {
                    out.println("seed=" + outcome.seed() + " "
                            + outcome.result().name().toLowerCase(Locale.ROOT) + ": " + outcome.detail());
                }
            }
        }
        out.println("rolled back " + rolledBack + " ticks, and joined by snapshot " + restores + " times, through "
                + errors + " planted errors");
        out.println(results + " matches ended with a result, and " + setups + " setups came late");
        out.println("matches=" + matches + " desyncs=" + desyncs + " stuck=" + stuck);
        return desyncs + stuck == 0 ? CommandLine.ExitCode.OK : CommandLine.ExitCode.SOFTWARE;
    }

    private Trial.Outcome play(long ofMatch) {
        try {
            boolean streams = thin || Math.floorMod(ofMatch, 10) == 7;
            Sport usual = streams ? List.of(Sport.values()).get(Math.floorMod(ofMatch, 3)) : Sport.ofSeed(ofMatch);
            return new Trial(game == null ? usual : game, streams, ofMatch, tampering).run();
        } catch (RuntimeException thrown) {
            thrown.printStackTrace(err);
            return new Trial.Outcome(ofMatch, Trial.Result.STUCK, thrown.toString(), 0, 0, 0, false, 0);
        }
    }
}
