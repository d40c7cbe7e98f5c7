package dev.shoal.server;

import dev.shoal.bounds.TokenBucket;
import java.net.InetAddress;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Decides, before any cryptography, whether a connection may begin its handshake. It counts open connections, and
 * limits the rate of new ones with token buckets, both in total and for each address. A few connections past a limit
 * are let through, so that they can be told why they are refused.
 */
final class ConnectionLimiter {
    private static final int SPARE = 1000;
    private static final int SPARE_PER_ADDRESS = 16;
    private static final int PER_SECOND = 300;
    private static final int PER_ADDRESS_PER_SECOND = 10;
    private static final int NETWORK_BYTES = 8;

    private final int total;
    private final int perAddress;
    private final Map<String, Source> sources = new HashMap<>();
    private final TokenBucket rate = new TokenBucket(SPARE, PER_SECOND);
    private final TokenBucket sweeps = new TokenBucket(1, 0.1);
    private int open;

    /** {@code surplus} tells that its address has too many. */
    record Pass(Source source, boolean surplus) {}

    static final class Source {
        private final TokenBucket rate;
        private int open;

        Source(int burst) {
            rate = new TokenBucket(burst, PER_ADDRESS_PER_SECOND);
        }
    }

    /** A limit of zero for each address is none. */
    ConnectionLimiter(int total, int perAddress) {
        this.total = total;
        this.perAddress = perAddress;
    }

    /**
     * Admits a connection, or returns null to refuse it. Give the pass to {@link #leave} when the connection closes.
     */
    @Nullable
    synchronized Pass enter(InetAddress address, long now) {
        int burst = perAddress + SPARE_PER_ADDRESS;
        if (sweeps.take(1, now)) {
            sources.values().removeIf(source -> source.open == 0 && source.rate.has(burst, now));
        }
        if (open >= total + SPARE || !rate.has(1, now)) {
            return null;
        }
        byte[] bytes = address.getAddress();
        Source source = sources.computeIfAbsent(
                HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, NETWORK_BYTES)), _ -> new Source(burst));
        if (perAddress > 0 && (source.open >= burst || !source.rate.take(1, now))) {
            return null;
        }
        rate.take(1, now);
        open++;
        return new Pass(source, ++source.open > perAddress && perAddress > 0);
    }

    synchronized void leave(Pass pass) {
        open--;
        pass.source.open--;
    }
}
