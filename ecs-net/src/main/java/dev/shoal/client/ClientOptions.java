package dev.shoal.client;

import dev.shoal.bounds.Bounds;
import java.security.cert.X509Certificate;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** How a {@link RelayClient} connects. Each {@code with} method returns a changed copy. */
public final class ClientOptions {
    /** Either transport, the JVM's trusted authorities, and the network as it is. */
    public static final ClientOptions DEFAULT = new ClientOptions();

    Set<Transport> transports = EnumSet.allOf(Transport.class);
    List<X509Certificate> authorities = List.of();
    int lagMillis;
    double loss;

    private ClientOptions() {}

    /** Uses one transport, and never falls back to the other. */
    public ClientOptions withOnly(Transport transport) {
        return changed(copy -> copy.transports = EnumSet.of(transport));
    }

    /** Trusts these in place of the JVM's, for an address with no fingerprint. The relay's host name is still checked. */
    public ClientOptions withAuthorities(List<X509Certificate> certificates) {
        Bounds.inRange("The number of authorities", certificates.size(), 1, 1000);
        return changed(copy -> copy.authorities = List.copyOf(certificates));
    }

    /**
     * Makes the network worse, to try a game by hand.
     *
     * @param lagMillis up to 10,000, added to the round trip
     * @param loss up to half of all messages each way. On a stream, each loss costs a round trip.
     */
    public ClientOptions withFaults(int lagMillis, double loss) {
        if (!(loss >= 0 && loss <= 0.5)) {
            throw new IllegalArgumentException("loss must be from 0 to 0.5, and is " + loss);
        }
        return changed(copy -> {
            copy.lagMillis = Bounds.inRange("lagMillis", lagMillis, 0, 10_000);
            copy.loss = loss;
        });
    }

    private ClientOptions changed(Consumer<ClientOptions> change) {
        ClientOptions copy = new ClientOptions();
        copy.transports = transports;
        copy.authorities = authorities;
        copy.lagMillis = lagMillis;
        copy.loss = loss;
        change.accept(copy);
        return copy;
    }
}
