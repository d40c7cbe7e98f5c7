package dev.shoal.server;

import static java.util.Objects.requireNonNull;

import dev.shoal.bounds.Bounds;
import dev.shoal.relay.RelayOptions;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How a {@link RelayServer} or a {@link LobbyServer} listens. Each {@code with} method returns a changed copy. */
public final class ServerOptions {
    /** Any free port on loopback, a certificate of its own, 128 connections from one address, and no replays. */
    public static final ServerOptions DEFAULT = new ServerOptions();

    RelayOptions relay = RelayOptions.DEFAULT;
    InetAddress bind = InetAddress.getLoopbackAddress();
    int port;
    int threads = 1;
    String publicHost = "";
    boolean tls = true;

    @Nullable
    Pem pem;

    @Nullable
    Path replays;

    int connectionsPerAddress = 128;
    Duration handshakeLimit = Duration.ofSeconds(10);

    @Nullable
    FleetOptions fleet;

    record Pem(Path chain, Path key) {}

    private ServerOptions() {}

    /** Limits on rooms and connections, a referee, and listeners. */
    public ServerOptions withRelay(RelayOptions options) {
        return changed(copy -> copy.relay = requireNonNull(options));
    }

    /** Makes a relay part of a fleet: it gets its rooms from the lobbies, and admits nobody without a ticket. */
    public ServerOptions withFleet(FleetOptions options) {
        return changed(copy -> copy.fleet = requireNonNull(options));
    }

    /**
     * A relay's threads for sockets and rooms, from 1, the default, to 256. With more than one, a relay that runs the game has as many again for its
     * rooms. A lobby always has one.
     */
    public ServerOptions withThreads(int count) {
        return changed(copy -> copy.threads = Bounds.inRange("threads", count, 1, 256));
    }

    /** The local address to listen on. The wildcard address stands for all. */
    public ServerOptions withBind(InetAddress address) {
        return changed(copy -> copy.bind = requireNonNull(address));
    }

    /** For both UDP and TCP. Zero takes any that is free. */
    public ServerOptions withPort(int number) {
        return changed(copy -> copy.port = Bounds.inRange("A port", number, 0, 65_535));
    }

    /** The name or IP address in the join address. By default it is an address that the relay listens on. */
    public ServerOptions withPublicHost(String host) {
        if (!host.matches("[A-Za-z0-9]([A-Za-z0-9.-]{0,251}[A-Za-z0-9])?") && !NetUtil.isValidIpV6Address(host)) {
            throw new IllegalArgumentException("A public host is a host name or an IP address, with no port");
        }
        return changed(copy -> copy.publicHost = host);
    }

    /** PEM files of up to 1 MiB: the relay's certificate and then its issuers, and its RSA or EC key with no password. They are read again when they change. */
    public ServerOptions withCertificate(Path chain, Path key) {
        return changed(copy -> {
            copy.pem = new Pem(requireNonNull(chain), requireNonNull(key));
            copy.tls = true;
        });
    }

    /** Serves only plain WebSocket, for a proxy that ends TLS. Limits on each address are then the proxy's job. */
    public ServerOptions behindProxy() {
        return changed(copy -> copy.tls = false);
    }

    /** Records every match in a folder, which it makes. Files are named by the time, and the log says whose each is. */
    public ServerOptions withReplays(Path folder) {
        return changed(copy -> copy.replays = requireNonNull(folder));
    }

    /** For one IPv4 address, or one IPv6 network of 64 bits. */
    public ServerOptions withConnectionsPerAddress(int count) {
        return changed(
                copy -> copy.connectionsPerAddress = Bounds.inRange("connectionsPerAddress", count, 1, 1_000_000));
    }

    /** How long a connection's handshake may take: up to a minute, and ten seconds by default. */
    public ServerOptions withHandshakeMillis(int millis) {
        return changed(
                copy -> copy.handshakeLimit = Duration.ofMillis(Bounds.inRange("handshakeMillis", millis, 1, 60_000)));
    }

    void requirePrivacy() {
        if (!tls && !bind.isLoopbackAddress()) {
            throw new IllegalArgumentException(
                    "Tickets and passwords travel only over TLS or loopback, so behind a proxy this server must listen on loopback");
        }
    }

    private ServerOptions changed(Consumer<ServerOptions> change) {
        ServerOptions copy = new ServerOptions();
        copy.relay = relay;
        copy.bind = bind;
        copy.port = port;
        copy.threads = threads;
        copy.publicHost = publicHost;
        copy.tls = tls;
        copy.pem = pem;
        copy.fleet = fleet;
        copy.replays = replays;
        copy.connectionsPerAddress = connectionsPerAddress;
        copy.handshakeLimit = handshakeLimit;
        change.accept(copy);
        return copy;
    }
}
