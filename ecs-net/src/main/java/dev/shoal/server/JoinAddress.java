package dev.shoal.server;

import dev.shoal.transport.Fingerprints;
import io.netty.util.NetUtil;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.security.cert.CertificateException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out the address at which players find a server. */
final class JoinAddress {
    private JoinAddress() {}

    static String forPlayers(ServerOptions options, @Nullable Credentials credentials, int port) throws IOException {
        String host =
                options.publicHost.isEmpty() ? NetUtil.toAddressString(reachable(options.bind)) : options.publicHost;
        return of(host, port, credentials, credentials != null && credentials.isSelfSigned());
    }

    static String forThisMachine(ServerOptions options, @Nullable Credentials credentials, int port)
            throws IOException {
        return of(
                NetUtil.toAddressString(
                        options.bind.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : options.bind),
                port,
                credentials,
                true);
    }

    private static String of(String host, int port, @Nullable Credentials credentials, boolean pinned)
            throws IOException {
        String place = NetUtil.toSocketAddressString(host, port);
        if (credentials == null) {
            return "ws://" + place;
        }
        try {
            return "shoal://" + (pinned ? Fingerprints.of(credentials.chain().getFirst()) + "@" : "") + place;
        } catch (CertificateException failure) {
            throw new IOException(failure);
        }
    }

    /** In place of the wildcard, an IPv4 address that other machines of the local network can reach. */
    private static InetAddress reachable(InetAddress bound) throws SocketException {
        if (!bound.isAnyLocalAddress()) {
            return bound;
        }
        List<InetAddress> found = new ArrayList<>();
        for (NetworkInterface each : NetworkInterface.networkInterfaces()
                .sorted(Comparator.comparingInt(NetworkInterface::getIndex))
                .toList()) {
            if (each.isUp() && !each.isLoopback()) {
                each.inetAddresses()
                        .filter(address -> address instanceof Inet4Address && !address.isLinkLocalAddress())
                        .forEach(found::add);
            }
        }
        return found.isEmpty() ? InetAddress.getLoopbackAddress() : found.getFirst();
    }
}
