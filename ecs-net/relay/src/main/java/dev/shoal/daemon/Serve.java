package dev.shoal.daemon;

import dev.shoal.directory.Directory;
import dev.shoal.directory.DirectoryException;
import dev.shoal.relay.RelayOptions;
import dev.shoal.server.RelayServer;
import dev.shoal.server.ServerOptions;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.Charset;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Properties;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The command line. */
@Command(
        name = "relay",
        description = "Relays the matches of any Shoal game. Once it listens, it prints the address to join.",
        sortOptions = false)
public final class Serve implements Callable<Integer> {
    @CommandLine.Mixin
    ListenFlags listen = new ListenFlags(7450);

    @CommandLine.Mixin
    FleetFlags fleet = new FleetFlags();

    @CommandLine.Mixin
    GameFlags game = new GameFlags();

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "For sockets and rooms, and as many for a game (default: one for each core).")
    int threads = Math.min(256, Runtime.getRuntime().availableProcessors());

    @Option(names = "--replays", paramLabel = "FOLDER", description = "Record every match there.")
    @Nullable
    Path replays;

    @Option(names = "--max-rooms", paramLabel = "N", description = "Rooms at once (default: ${DEFAULT-VALUE}).")
    int rooms = 2500;

    @Option(
            names = "--drain-seconds",
            paramLabel = "N",
            description = "How long matches may go on after SIGTERM or Ctrl-C (default: ${DEFAULT-VALUE}).")
    int drainSeconds = 25;

    @Option(
            names = "--admin-port",
            paramLabel = "N",
            description = "Serve /health and /metrics over HTTP; 0 takes a free port.")
    @Nullable
    Integer adminPort;

    @Option(names = "--admin-bind", paramLabel = "ADDRESS", description = "Where those listen (default: loopback).")
    InetAddress adminBind = InetAddress.getLoopbackAddress();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private final PrintWriter out;
    private final PrintWriter err;

    private Serve(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.err = err;
    }

    public static void main(String[] args) {
        Properties properties = System.getProperties();
        properties.putIfAbsent("java.util.logging.SimpleFormatter.format", "%1$tFT%1$tT%1$tz %4$s %5$s%6$s%n");
        properties.putIfAbsent("java.util.logging.manager", LastingLogManager.class.getName());
        properties.putIfAbsent("sun.net.httpserver.maxReqTime", "10");
        properties.putIfAbsent("jdk.httpserver.maxConnections", "64");
        Charset charset = Charset.defaultCharset();
        int status =
                execute(new PrintWriter(System.out, true, charset), new PrintWriter(System.err, true, charset), args);
        if (status != 0) {
            System.exit(status);
        }
    }

    /** Returns the exit status, unless it serves. */
    static int execute(PrintWriter out, PrintWriter err, String... args) {
        Serve serve = new Serve(out, err);
        return new CommandLine(serve)
                .addSubcommand(new ServeLobby(out))
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler(
                        (error, _) -> serve.refuse(error.getMessage() + " (see --help)", CommandLine.ExitCode.USAGE))
                .setExecutionExceptionHandler((error, _, _) -> switch (error) {
                    case IllegalArgumentException _ ->
                        serve.refuse(error.getMessage() + " (see --help)", CommandLine.ExitCode.USAGE);
                    case FileSystemException _ -> serve.refuse(error.toString(), CommandLine.ExitCode.SOFTWARE);
                    case IOException _, DirectoryException _ ->
                        serve.refuse(String.valueOf(error.getMessage()), CommandLine.ExitCode.SOFTWARE);
                    default -> throw error;
                })
                .execute(args);
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Metrics metrics = new Metrics();
        ServerOptions options = options(metrics);
        try (Directory directory = fleet.open();
                RelayServer server =
                        RelayServer.start(directory == null ? options : options.withFleet(fleet.options(directory)));
                Admin admin = adminPort == null
                        ? null
                        : new Admin(new InetSocketAddress(adminBind, adminPort), server.stats(), metrics)) {
            untilShutdown(() -> server.drain(Duration.ofSeconds(drainSeconds)), () -> {
                if (admin != null) {
                    out.println("admin=" + admin.url());
                }
                out.println("join=" + server.address());
            });
            return CommandLine.ExitCode.OK;
        }
    }

    /** Announces only once a signal would be heard, and returns after the last work is done. */
    static void untilShutdown(Runnable lastWork, Runnable announce) throws InterruptedException {
        CountDownLatch done = new CountDownLatch(1);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            lastWork.run();
            done.countDown();
        }));
        announce.run();
        done.await();
    }

    private ServerOptions options(Metrics metrics) throws IOException {
        require(drainSeconds >= 0, "--drain-seconds cannot be negative");
        require(
                adminPort == null || (adminPort >= 0 && adminPort <= 65_535),
                "--admin-port takes a number from 0 to 65535");
        ServerOptions options = listen.options(game.apply(RelayOptions.DEFAULT.withListener(metrics::count)), rooms)
                .withThreads(threads);
        return replays == null ? options : options.withReplays(replays);
    }

    private int refuse(String message, int status) {
        err.println(message.replaceAll("\\p{Cntrl}", " "));
        return status;
    }

    static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
