package dev.shoal.stage.online;

import dev.shoal.client.ClientOptions;
import dev.shoal.client.Transport;
import dev.shoal.match.MatchOptions;
import dev.shoal.relay.RelayOptions;
import dev.shoal.relay.ThinOptions;
import dev.shoal.server.ServerOptions;
import java.net.InetAddress;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags with which every game goes online. */
public final class OnlineFlags {
    enum Way {
        QUIC,
        WS
    }

    @Option(names = "--host", description = "Start a relay, print the address to join, and play there.")
    boolean host;

    @Option(
            names = "--join",
            paramLabel = "ADDRESS",
            description = "Play on a relay. After a crash, the same command takes the seat back.")
    @Nullable
    String join;

    @Option(
            names = "--thin",
            description = "Compute nothing: the host runs the game, and sends its state. By itself it hosts.")
    boolean thin;

    @Option(names = "--spectate", description = "Watch, with no seat.")
    boolean spectate;

    @Option(names = "--room", paramLabel = "NAME", description = "The room on the relay (default: ${DEFAULT-VALUE}).")
    String room = "main";

    @Option(names = "--password", paramLabel = "TEXT", description = "The room's password.")
    String password = "";

    @Option(names = "--name", paramLabel = "TEXT", description = "Your name in the relay's log.")
    String name = "";

    @Option(
            names = "--bind",
            paramLabel = "ADDRESS",
            description = "Where --host listens; 0.0.0.0 lets other machines join (default: loopback).")
    @Nullable
    InetAddress bind;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The port of --host, for UDP and TCP (default: any free one).")
    int port;

    @Option(
            names = "--public-host",
            paramLabel = "HOST",
            description = "The name or IP address at which others reach --host.")
    @Nullable
    String publicHost;

    @Option(
            names = "--transport",
            paramLabel = "quic|ws",
            description = "Use only this one (default: QUIC, and WebSocket if that fails).")
    @Nullable
    Way transport;

    @Option(names = "--lag", paramLabel = "MS", description = "Add to the round trip.")
    int lagMillis;

    @Option(names = "--loss", paramLabel = "PERCENT", description = "Lose up to 50%% of messages each way.")
    double lossPercent;

    public boolean isOnline() {
        return host || join != null || thin;
    }

    public boolean isThin() {
        return thin;
    }

    /** Whether it is thin with nobody else to wait for. */
    public boolean isSolo() {
        return thin && !host && join == null;
    }

    boolean hosts() {
        return host || isSolo();
    }

    /** Throws {@link IllegalArgumentException} for flags that make no sense. */
    public void check() {
        require(!host || join == null, "--host and --join do not go together");
        require(lagMillis >= 0 && lagMillis <= 10_000, "--lag takes a number from 0 to 10000, not " + lagMillis);
        require(lossPercent >= 0 && lossPercent <= 50, "--loss takes a number from 0 to 50, not " + lossPercent);
        require(port >= 0 && port <= 65_535, "--port takes a number from 0 to 65535, not " + port);
        require(
                host || (bind == null && port == 0 && publicHost == null),
                "--bind, --port and --public-host need --host");
        require(
                isOnline()
                        || !(spectate || transport != null || lagMillis > 0 || lossPercent > 0 || !password.isEmpty()),
                "--spectate, --transport, --lag, --loss and --password need --host or --join");
    }

    ServerOptions server(MatchOptions game, long seed) {
        ServerOptions options = ServerOptions.DEFAULT.withPort(port);
        options = thin
                ? options.withRelay(RelayOptions.DEFAULT.withThinClients(
                        ThinOptions.of(game).withSeed(seed)))
                : options;
        options = bind == null ? options : options.withBind(bind);
        return publicHost == null ? options : options.withPublicHost(publicHost);
    }

    ClientOptions client() {
        ClientOptions options = ClientOptions.DEFAULT.withFaults(lagMillis, lossPercent / 100);
        return transport == null
                ? options
                : options.withOnly(transport == Way.QUIC ? Transport.QUIC : Transport.WEB_SOCKET);
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
