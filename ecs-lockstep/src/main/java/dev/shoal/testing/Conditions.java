package dev.shoal.testing;

import dev.shoal.bounds.Bounds;
import java.util.function.Consumer;

/** How a simulated link treats each direction. Each {@code with} method returns a changed copy. */
public final class Conditions {
    /** No delay and no loss. */
    public static final Conditions PERFECT = new Conditions();

    int latencyMillis;
    int jitterMillis;
    double loss;
    int burstLength = 1;
    double duplicates;
    double reordering;
    long bytesPerSecond = Long.MAX_VALUE;
    int driftPartsPerMillion;
    boolean datagrams = true;

    private Conditions() {}

    /** Each packet takes the latency, which is half of the round trip, and up to the jitter more. */
    public Conditions withLatency(int millis, int jitter) {
        return changed(copy -> {
            copy.latencyMillis = Bounds.inRange("latencyMillis", millis, 0, 60_000);
            copy.jitterMillis = Bounds.inRange("jitterMillis", jitter, 0, 60_000);
        });
    }

    /** Loses up to half of all packets, in bursts of a mean length. On the stream, each loss costs a round trip. */
    public Conditions withLoss(double share, int meanBurstLength) {
        return changed(copy -> {
            copy.loss = share("loss", share, 0.5);
            copy.burstLength = Bounds.inRange("meanBurstLength", meanBurstLength, 1, 1000);
        });
    }

    /** The share of datagrams that arrive twice. */
    public Conditions withDuplicates(double share) {
        return changed(copy -> copy.duplicates = share("duplicates", share, 1));
    }

    /** The share of datagrams that take up to 100 ms longer, so that others overtake them. */
    public Conditions withReordering(double share) {
        return changed(copy -> copy.reordering = share("reordering", share, 1));
    }

    /** Datagrams go before the stream, and are dropped once a quarter of a second of them waits. */
    public Conditions withBytesPerSecond(long cap) {
        return changed(copy -> copy.bytesPerSecond = Bounds.inRange("bytesPerSecond", cap, 1, Long.MAX_VALUE));
    }

    /** How much faster the host's clock runs than the relay's, up to a twentieth either way. */
    public Conditions withDrift(int partsPerMillion) {
        return changed(copy -> copy.driftPartsPerMillion = Bounds.inRange("drift", partsPerMillion, -50_000, 50_000));
    }

    /** False gives new links only a stream, as over TCP. */
    public Conditions withDatagrams(boolean offered) {
        return changed(copy -> copy.datagrams = offered);
    }

    private static double share(String name, double value, double most) {
        if (!(value >= 0 && value <= most)) {
            throw new IllegalArgumentException(name + " must be from 0 to " + most + ", and is " + value);
        }
        return value;
    }

    private Conditions changed(Consumer<Conditions> change) {
        Conditions copy = new Conditions();
        copy.latencyMillis = latencyMillis;
        copy.jitterMillis = jitterMillis;
        copy.loss = loss;
        copy.burstLength = burstLength;
        copy.duplicates = duplicates;
        copy.reordering = reordering;
        copy.bytesPerSecond = bytesPerSecond;
        copy.driftPartsPerMillion = driftPartsPerMillion;
        copy.datagrams = datagrams;
        change.accept(copy);
        return copy;
    }
}
