package dev.shoal.daemon;

import static java.util.Objects.requireNonNull;

import dev.shoal.directory.Directory;
import dev.shoal.server.FleetOptions;
import dev.shoal.server.TicketKeys;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How a relay joins a fleet. */
final class FleetFlags {
    /** Not a flag, since every user of a machine can read those. */
    static final String SECRET = "SHOAL_RELAY_SECRET";

    @Option(
            names = "--directory",
            paramLabel = "ADDRESS",
            defaultValue = "${env:SHOAL_DIRECTORY}",
            description = "Join a fleet: its redis:// address, or that of a lobby with the same " + SECRET
                    + " (default: SHOAL_DIRECTORY).")
    @Nullable
    String directory;

    @Option(names = "--ticket-key", paramLabel = "FILE", description = "The .pub file of the lobby's signing key.")
    @Nullable
    Path ticketKey;

    @Option(
            names = "--region",
            paramLabel = "NAME",
            description = "The relay's region in the fleet (default: default).")
    @Nullable
    String region;

    @Option(
            names = "--address",
            paramLabel = "ADDRESS",
            description = "What the lobby tells players to dial, behind a proxy.")
    @Nullable
    String address;

    /** Null for a relay by itself. */
    @Nullable
    Directory open() {
        Serve.require((directory == null) == (ticketKey == null), "--directory and --ticket-key go together");
        Serve.require(
                directory != null || (region == null && address == null), "--region and --address need --directory");
        if (directory == null || directory.startsWith("redis")) {
            return directory == null ? null : Directory.redis(directory);
        }
        Serve.require(
                System.getenv(SECRET) != null,
                "--directory takes a redis:// address, or a lobby's with " + SECRET + " set");
        return Directory.atLobby(directory, System.getenv(SECRET));
    }

    FleetOptions options(Directory opened) throws IOException {
        FleetOptions options = FleetOptions.of(opened, TicketKeys.readPublic(requireNonNull(ticketKey)));
        options = region == null ? options : options.withRegion(region);
        return address == null ? options : options.withAddress(address);
    }
}
