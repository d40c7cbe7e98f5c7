package dev.shoal.daemon;

import dev.shoal.relay.RelayOptions;
import dev.shoal.server.ServerOptions;
import java.net.InetAddress;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where and how a server listens. */
final class ListenFlags {
    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The port for both UDP and TCP; 0 takes a free one (default: ${DEFAULT-VALUE}).")
    int port;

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
            description = "A PEM certificate chain. By default the server makes its own.")
    @Nullable
    Path certificate;

    @Option(names = "--key", paramLabel = "FILE", description = "The certificate's PEM key.")
    @Nullable
    Path key;

    @Option(names = "--behind-proxy", description = "Serve only plain WebSocket, for a proxy that ends TLS.")
    boolean behindProxy;

    @Option(names = "--max-connections", paramLabel = "N", description = "In all (default: ${DEFAULT-VALUE}).")
    int connections = 10_000;

    @Option(
            names = "--max-per-address",
            paramLabel = "N",
            description = "Connections from one address (default: ${DEFAULT-VALUE}).")
    int perAddress = 128;

    ListenFlags(int defaultPort) {
        port = defaultPort;
    }

    /** Throws {@link IllegalArgumentException} for flags that make no sense. */
    ServerOptions options(RelayOptions relay, int rooms) {
        Serve.require((certificate == null) == (key == null), "--cert and --key go together");
        Serve.require(!behindProxy || certificate == null, "--behind-proxy takes no --cert, since the proxy ends TLS");
        ServerOptions options = ServerOptions.DEFAULT
                .withBind(bind)
                .withPort(port)
                .withConnectionsPerAddress(perAddress)
                .withRelay(relay.withLimits(connections, rooms));
        options = publicHost == null ? options : options.withPublicHost(publicHost);
        options = certificate == null || key == null ? options : options.withCertificate(certificate, key);
        return behindProxy ? options.behindProxy() : options;
    }
}
