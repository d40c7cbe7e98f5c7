package dev.shoal.boids.launcher;

import static java.util.Objects.requireNonNull;

import dev.shoal.boids.schema.Rules;
import dev.shoal.boids.simulation.BoidsWorld;
import dev.shoal.data.DataException;
import dev.shoal.match.Match;
import dev.shoal.match.Replay;
import dev.shoal.match.ReplayException;
import dev.shoal.stage.window.Window;
import dev.shoal.tables.Sheets;
import dev.shoal.view.View;
import dev.shoal.world.SaveException;
import dev.shoal.world.SystemFailedException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import picocli.CommandLine;

/** The command line: it picks a way to run, and turns failures into one line each. */
public final class Play {
    private Play() {}

    public static void main(String[] args) {
        Charset charset = Charset.defaultCharset();
        System.exit(
                execute(new PrintWriter(System.out, true, charset), new PrintWriter(System.err, true, charset), args));
    }

    /** Returns the exit status. */
    static int execute(PrintWriter out, PrintWriter err, String... args) {
        Flags flags = new Flags();
        CommandLine parser = new CommandLine(flags).setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
        try {
            if (parser.parseArgs(args).isUsageHelpRequested()) {
                parser.usage(out);
            } else {
                flags.check();
                run(flags, out, err);
            }
            return CommandLine.ExitCode.OK;
        } catch (DataException problems) {
            err.println(problems.getMessage());
        } catch (SaveException refusal) {
            err.println(oneLine(flags.load + ": " + refusal.getMessage()));
        } catch (CommandLine.ParameterException | IllegalArgumentException refusal) {
            err.println(oneLine(refusal.getMessage() + " (see --help)"));
            return CommandLine.ExitCode.USAGE;
        } catch (ReplayException | SystemFailedException refusal) {
            err.println(oneLine((flags.replay == null ? "" : flags.replay + ": ") + refusal.getMessage()));
        } catch (UncheckedIOException failure) {
            err.println(oneLine(flags.record + ": " + failure.getCause()));
        } catch (NoSuchFileException absent) {
            err.println(oneLine(absent.getMessage() + ": there is no such file"));
        } catch (IOException failure) {
            err.println(oneLine(
                    failure instanceof FileSystemException
                            ? failure.toString()
                            : String.valueOf(failure.getMessage())));
        }
        return CommandLine.ExitCode.SOFTWARE;
    }

    private static void run(Flags flags, PrintWriter out, PrintWriter err) throws IOException {
        if (flags.printConfig) {
            out.print(Sheets.print(BoidsWorld.GAME, rulesInEffect(flags)));
            out.flush();
            return;
        }
        if (!flags.headless && !flags.stepsByHand()) {
            if (Window.hasDisplay()) {
                new Windowed(flags, out).run();
                return;
            }
            err.println("There is no display, so this runs headless.");
        }
        Headless headless = new Headless(flags, out, err);
        if (flags.replay != null) {
            headless.verify(flags.replay);
        } else if (flags.online.isOnline()) {
            headless.playOnline();
        } else {
            headless.playOffline();
        }
    }

    private static Rules rulesInEffect(Flags flags) throws IOException {
        if (flags.load != null) {
            try (BoidsWorld world = Headless.load(flags, flags.load, flags.world(false))) {
                return world.constant(Rules.class);
            }
        } else if (flags.replay != null) {
            Replay replay = Replay.read(flags.replay);
            try (Match match = Match.replay(flags.gameOf(replay), replay)) {
                match.advance(0);
                try (View view = requireNonNull(match.view())) {
                    return view.confirmed().constant(Rules.class);
                }
            }
        }
        return flags.rules();
    }

    private static String oneLine(String text) {
        return text.replaceAll("\\p{Cntrl}", " ");
    }
}
