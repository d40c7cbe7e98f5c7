package dev.shoal.server;

import static java.util.Objects.requireNonNull;

import dev.shoal.client.Transport;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A server's counts as they are now. Any thread may read them. */
public final class RelayStats {
    final Map<Transport, AtomicInteger> connections =
            Map.of(Transport.QUIC, new AtomicInteger(), Transport.WEB_SOCKET, new AtomicInteger());
    final AtomicLong receivedMessages = new AtomicLong();
    final AtomicLong receivedBytes = new AtomicLong();
    final AtomicLong sentBytes = new AtomicLong();
    final AtomicLong turnedAway = new AtomicLong();
    volatile int rooms;
    /** For each event loop. */
    final AtomicLongArray advancedAt;

    volatile boolean draining;

    RelayStats(int loops) {
        advancedAt = new AtomicLongArray(
                LongStream.generate(System::nanoTime).limit(loops).toArray());
    }

    /** Those that wait for their players count too. */
    public int rooms() {
        return rooms;
    }

    /** Those in their handshake or being closed count too. */
    public int connections(Transport transport) {
        return requireNonNull(connections.get(transport)).get();
    }

    /** Datagrams too, since the start. */
    public long receivedMessages() {
        return receivedMessages.get();
    }

    /** Of messages, without what the transports add. */
    public long receivedBytes() {
        return receivedBytes.get();
    }

    /** Of messages, without what the transports add. */
    public long sentBytes() {
        return sentBytes.get();
    }

    /** The connections that were closed before a handshake, because too many came. */
    public long turnedAway() {
        return turnedAway.get();
    }

    /** The time since the socket thread that is furthest behind last ran its rooms' clocks: a few milliseconds, unless the relay is overloaded. */
    public Duration lag() {
        long last = IntStream.range(0, advancedAt.length())
                .mapToLong(advancedAt::get)
                .reduce((one, other) -> one - other < 0 ? one : other)
                .orElseThrow();
        return Duration.ofNanos(System.nanoTime() - last);
    }

    /** Whether it has stopped taking new rooms. */
    public boolean isDraining() {
        return draining;
    }
}
