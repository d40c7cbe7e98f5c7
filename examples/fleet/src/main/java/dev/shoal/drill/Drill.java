package dev.shoal.drill;

import dev.shoal.match.Status;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The command line. */
@Command(
        name = "examples/play fleet",
        description =
                "Starts a lobby and relays as processes on loopback, and plays bot matches of the brawler through them.",
        sortOptions = false)
public final class Drill implements Callable<Integer> {
    private static final int TICKS_PER_SECOND = 60;
    private static final Duration FRAME = Duration.ofMillis(16);

    /** Beyond the matches' own length. A client gives up by itself before this. */
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    @Option(names = "--relays", paramLabel = "N", description = "From 1 to 16 (default: ${DEFAULT-VALUE}).")
    int relays = 3;

    @Option(
            names = "--matches",
            paramLabel = "N",
            description = "From 1 to 200, of two or three players each, all at once (default: ${DEFAULT-VALUE}).")
    int matches = 20;

    @Option(
            names = "--seconds",
            paramLabel = "N",
            description = "The length of a match, from 4 to 3600 (default: ${DEFAULT-VALUE}).")
    int seconds = 20;

    @Option(names = "--kill-relay", description = "Kill the busiest relay halfway through.")
    boolean kill;

    @Option(
            names = "--directory",
            paramLabel = "ADDRESS",
            description = "A redis:// address (default: the lobby's memory).")
    @Nullable
    String directory;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private final PrintWriter out;
    private final List<Bot> bots = new ArrayList<>();

    private Drill(PrintWriter out) {
        this.out = out;
    }

    public static void main(String[] args) {
        Charset charset = Charset.defaultCharset();
        System.exit(
                execute(new PrintWriter(System.out, true, charset), new PrintWriter(System.err, true, charset), args));
    }

    /** Returns the exit status. */
    static int execute(PrintWriter out, PrintWriter err, String... args) {
        return new CommandLine(new Drill(out))
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler(
                        (error, _) -> refuse(err, error.getMessage() + " (see --help)", CommandLine.ExitCode.USAGE))
                .setExecutionExceptionHandler(
                        (error, _, _) -> refuse(err, String.valueOf(error.getMessage()), CommandLine.ExitCode.SOFTWARE))
                .execute(args);
    }

    @Override
    public Integer call() throws IOException {
        require("--relays", relays, kill ? 2 : 1, 16);
        require("--matches", matches, 1, 200);
        require("--seconds", seconds, 4, 3600);
        try (Servers servers = new Servers(directory)) {
            String lobby = servers.start(relays);
            out.println("lobby=" + lobby);
            try {
                String mode = "drill " + Long.toHexString(new SplittableRandom().nextLong());
                for (int match = 0; match < matches; match++) {
                    for (int seat = 0, seats = 2 + match % 2; seat < seats; seat++) {
                        bots.add(new Bot(lobby, mode, seats, (long) seconds * TICKS_PER_SECOND, bots.size() % 3 == 0));
                    }
                }
                play(servers);
                return report();
            } finally {
                bots.stream()
                        .map(bot -> CompletableFuture.runAsync(bot::close, Thread::startVirtualThread))
                        .toList()
                        .forEach(CompletableFuture::join);
            }
        }
    }

    private void play(Servers servers) {
        long began = System.nanoTime();
        boolean due = kill;
        while (!bots.stream().allMatch(Bot::isDone)
                && System.nanoTime() - began < PATIENCE.plusSeconds(seconds).toNanos()) {
            long frameAt = System.nanoTime();
            bots.forEach(Bot::advance);
            if (due && bots.stream().anyMatch(bot -> bot.tick >= (long) seconds * TICKS_PER_SECOND / 2)) {
                due = false;
                out.println("killed a relay with " + servers.killBusiestRelay() + " rooms");
            }
            LockSupport.parkNanos(frameAt + FRAME.toNanos() - System.nanoTime());
        }
    }

    private int report() {
        Map<String, List<Bot>> rooms = bots.stream().collect(Collectors.groupingBy(bot -> bot.room));
        int finished = 0;
        int desyncs = 0;
        for (List<Bot> room : rooms.values()) {
            boolean whole = room.stream().allMatch(bot -> bot.status == Status.FINISHED);
            finished += whole ? 1 : 0;
            desyncs +=
                    room.stream().anyMatch(bot -> bot.desynced || (whole && bot.checksum != room.getFirst().checksum))
                            ? 1
                            : 0;
            if (!whole) {
                out.println("room " + room.getFirst().room + " did not finish: " + room);
            }
        }
        out.println(rooms.values().stream()
                        .filter(room -> room.stream().allMatch(bot -> bot.moved))
                        .count() + " matches went on from a snapshot");
        out.println("matches=" + rooms.size() + " finished=" + finished + " desyncs=" + desyncs);
        return finished == matches && desyncs == 0 ? CommandLine.ExitCode.OK : CommandLine.ExitCode.SOFTWARE;
    }

    private void require(String flag, int value, int low, int high) {
        if (value < low || value > high) {
            throw new CommandLine.ParameterException(
                    new CommandLine(this),
                    flag + " takes a number from " + low + " to " + high + " here, not " + value);
        }
    }

    private static int refuse(PrintWriter err, String why, int status) {
        err.println(why.replaceAll("\\p{Cntrl}", " "));
        return status;
    }
}
