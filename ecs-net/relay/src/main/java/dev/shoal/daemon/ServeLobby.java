package dev.shoal.daemon;

import dev.shoal.directory.Directory;
import dev.shoal.relay.RelayOptions;
import dev.shoal.server.LobbyOptions;
import dev.shoal.server.LobbyServer;
import dev.shoal.server.ServerOptions;
import dev.shoal.server.TicketKeys;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command line of a lobby. */
@Command(
        name = "lobby",
        description = "Gives guests seats on a fleet's relays. Once it listens, it prints its address.",
        sortOptions = false)
final class ServeLobby implements Callable<Integer> {
    @Mixin
    ListenFlags listen = new ListenFlags(7440);

    @Option(
            names = "--signing-key",
            paramLabel = "FILE",
            required = true,
            description = "The PEM key for tickets. If there is none, it makes one, and FILE.pub for the relays.")
    Path signingKey = Path.of("");

    @Option(
            names = "--directory",
            paramLabel = "ADDRESS",
            defaultValue = "${env:SHOAL_DIRECTORY}",
            description =
                    "A redis:// address (default: SHOAL_DIRECTORY). With none, the lobby keeps the directory, for relays with the same "
                            + FleetFlags.SECRET + ".")
    @Nullable
    String directory;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private final PrintWriter out;

    ServeLobby(PrintWriter out) {
        this.out = out;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        String secret = System.getenv(FleetFlags.SECRET);
        ServerOptions server = listen.options(RelayOptions.DEFAULT, 1);
        Serve.require(
                directory != null || secret != null,
                "Relays need a way to the directory: give --directory, or set " + FleetFlags.SECRET);
        if (Files.notExists(signingKey)) {
            TicketKeys.create(signingKey);
        }
        try (Directory opened = directory == null ? Directory.inMemory() : Directory.redis(directory)) {
            LobbyOptions options =
                    LobbyOptions.of(opened, TicketKeys.readPrivate(signingKey)).withServer(server);
            try (LobbyServer lobby = LobbyServer.start(secret == null ? options : options.withRelaySecret(secret))) {
                Serve.untilShutdown(lobby::close, () -> out.println("lobby=" + lobby.address()));
            }
        }
        return CommandLine.ExitCode.OK;
    }
}
