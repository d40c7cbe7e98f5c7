package dev.shoal.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class GateTest {
    private static final long SECOND = 1_000_000_000;

    @Test
    void anAddressThatKeepsDiallingUsesUpOnlyItsOwnAllowance() {
        Gate gate = new Gate(100, 4);
        InetAddress busy = InetAddress.ofLiteral("192.0.2.1");

        assertThat(visits(gate, _ -> busy, 0)).isEqualTo(20);
        assertThat(visits(gate, _ -> busy, SECOND)).isEqualTo(10);
        assertThat(gate.enter(InetAddress.ofLiteral("192.0.2.2"), SECOND)).isNotNull();
    }

    @Test
    void anIpv6NetworkIsOneAddressAndAllAddressesShareARate() {
        assertThat(visits(
                        new Gate(100, 4), visit -> InetAddress.ofLiteral("2001:db8::" + Integer.toHexString(visit)), 0))
                .isEqualTo(20);
        assertThat(visits(
                        new Gate(100, 4),
                        visit -> InetAddress.ofLiteral("2001:db8:" + Integer.toHexString(visit) + "::1"),
                        0))
                .isEqualTo(1000);
    }

    @Test
    void handshakesThatNeverEndAreLimitedInAll() {
        Gate gate = new Gate(100, 0);

        assertThat(LongStream.range(0, 5000)
                        .filter(second -> gate.enter(InetAddress.getLoopbackAddress(), second * SECOND) != null))
                .hasSize(1100);
    }

    private static long visits(Gate gate, IntFunction<InetAddress> from, long now) {
        return IntStream.range(0, 5000)
                .mapToObj(visit -> gate.enter(from.apply(visit), now))
                .filter(Objects::nonNull)
                .peek(gate::leave)
                .toList()
                .size();
    }
}
