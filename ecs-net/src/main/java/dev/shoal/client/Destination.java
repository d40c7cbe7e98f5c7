package dev.shoal.client;

import dev.shoal.bounds.Bounds;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/**
 * A join address.
 *
 * @param webSocket where its WebSocket is, with a host and a port
 * @param fingerprint of the one certificate to trust, or nothing
 */
record Destination(URI webSocket, boolean hasQuic, String fingerprint) {
    private static final int MAX_LENGTH = 1000;

    static Destination parse(String text) {
        Bounds.inRange("The length of a relay's address", text.length(), 1, MAX_LENGTH);
        try {
            return of(new URI(Bounds.printable("A relay's address", text.strip())));
        } catch (URISyntaxException _) {
            throw unknownForm(text.strip());
        }
    }

    boolean hasTls() {
        return webSocket.getScheme().equals("wss");
    }

    /** With no brackets around an IPv6 address. */
    String host() {
        return webSocket.getHost().replaceAll("[\\[\\]]", "");
    }

    int port() {
        return webSocket.getPort();
    }

    private static Destination of(URI uri) throws URISyntaxException {
        String scheme = Objects.requireNonNullElse(uri.getScheme(), "").toLowerCase(Locale.ROOT);
        int port = uri.getPort() >= 0
                ? uri.getPort()
                : Map.of("wss", 443, "ws", 80).getOrDefault(scheme, 0);
        if (!List.of("shoal", "wss", "ws").contains(scheme)
                || uri.getHost() == null
                || port < 1
                || port > 65_535
                || uri.getFragment() != null) {
            throw unknownForm(uri.toString());
        }
        String fingerprint = Objects.requireNonNullElse(uri.getUserInfo(), "").toLowerCase(Locale.ROOT);
        if (uri.getUserInfo() != null && (scheme.equals("ws") || !fingerprint.matches("[0-9a-f]{64}"))) {
            throw new IllegalArgumentException(
                    "The fingerprint before the @ must be 64 hexadecimal digits, in a shoal or wss address. It has "
                            + fingerprint.length() + " characters.");
        }
        Destination address = new Destination(
                new URI((scheme.equals("ws") ? "ws://" : "wss://") + uri.getHost() + ":" + port
                        + (uri.getRawPath().isEmpty() ? "/" : uri.getRawPath())
                        + (uri.getRawQuery() == null ? "" : "?" + uri.getRawQuery())),
                scheme.equals("shoal"),
                fingerprint);
        InetAddress literal = NetUtil.createInetAddressFromIpAddressString(address.host());
        if (!address.hasTls()
                && !(literal == null ? address.host().equalsIgnoreCase("localhost") : literal.isLoopbackAddress())) {
            throw new IllegalArgumentException(
                    "A ws address has no encryption, so it is only for this machine. Use the wss address of the relay's proxy.");
        }
        return address;
    }

    private static IllegalArgumentException unknownForm(String text) {
        return new IllegalArgumentException(
                "A relay's address is shoal://[FINGERPRINT@]HOST:PORT or wss://HOST[:PORT][/PATH], not " + text);
    }
}
