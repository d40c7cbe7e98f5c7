package dev.shoal.daemon;

import dev.shoal.relay.RelayOptions;
import dev.shoal.server.RelayServer;
import dev.shoal.server.ServerOptions;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.Charset;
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
    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The port for both UDP and TCP; 0 takes a free one (default: ${DEFAULT-VALUE}).")
    int port = 7450;

    @Option(
            names = "--bind",
            paramLabel = "ADDRESS",
            description = "Where to listen; 0.0.0.0 is everywhere (default: loopback).")
    InetAddress bind = InetAddress.getLoopbackAddress();

    @Option(names = "--public-host", paramLabel = "HOST", description = "The name or IP address that players use.")
    @Nullable
    String publicHost;

    @Option(
            names = "--cert",
            paramLabel = "FILE",
            description = "A PEM certificate chain. By default the relay makes its own.")
    @Nullable
    Path certificate;

    @Option(names = "--key", paramLabel = "FILE", description = "The certificate's PEM key.")
    @Nullable
    Path key;

    @Option(names = "--behind-proxy", description = "Serve only plain WebSocket, for a proxy that ends TLS.")
    boolean behindProxy;

    @Option(names = "--replays", paramLabel = "FOLDER", description = "Record every match there.")
    @Nullable
    Path replays;

    @Option(names = "--max-connections", paramLabel = "N", description = "In all (default: ${DEFAULT-VALUE}).")
    int connections = 10_000;

    @Option(
            names = "--max-per-address",
            paramLabel = "N",
            description = "Connections from one address (default: ${DEFAULT-VALUE}).")
    int perAddress = 128;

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
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler(
                        (error, _) -> serve.refuse(error.getMessage() + " (see --help)", CommandLine.ExitCode.USAGE))
                .execute(args);
    }

    @Override
    public Integer call() throws InterruptedException {
        Metrics metrics = new Metrics();
        try (RelayServer server = RelayServer.start(options(metrics));
                Admin admin = adminPort == null
                        ? null
                        : new Admin(new InetSocketAddress(adminBind, adminPort), server.stats(), metrics)) {
            CountDownLatch drained = new CountDownLatch(1);
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                server.drain(Duration.ofSeconds(drainSeconds));
                drained.countDown();
            }));
            if (admin != null) {
                out.println("admin=" + admin.url());
            }
            out.println("join=" + server.address());
            drained.await();
            return CommandLine.ExitCode.OK;
        } catch (IllegalArgumentException refusal) {
            return refuse(refusal.getMessage() + " (see --help)", CommandLine.ExitCode.USAGE);
        } catch (IOException failure) {
            return refuse(String.valueOf(failure.getMessage()), CommandLine.ExitCode.SOFTWARE);
        }
    }

    private ServerOptions options(Metrics metrics) {
        require((certificate == null) == (key == null), "--cert and --key go together");
        require(!behindProxy || certificate == null, "--behind-proxy takes no --cert, since the proxy ends TLS");
        require(drainSeconds >= 0, "--drain-seconds cannot be negative");
        require(
                adminPort == null || (adminPort >= 0 && adminPort <= 65_535),
                "--admin-port takes a number from 0 to 65535");
        ServerOptions options = ServerOptions.DEFAULT
                .withBind(bind)
                .withPort(port)
                .withConnectionsPerAddress(perAddress)
                .withRelay(RelayOptions.DEFAULT.withLimits(connections, rooms).withListener(metrics::count));
        options = publicHost == null ? options : options.withPublicHost(publicHost);
        options = certificate == null || key == null ? options : options.withCertificate(certificate, key);
        options = replays == null ? options : options.withReplays(replays);
        return behindProxy ? options.behindProxy() : options;
    }

    private int refuse(String message, int status) {
        err.println(message.replaceAll("\\p{Cntrl}", " "));
        return status;
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
