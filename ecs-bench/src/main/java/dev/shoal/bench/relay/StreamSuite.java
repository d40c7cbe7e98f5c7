package dev.shoal.bench.relay;

import dev.shoal.client.ClientOptions;
import dev.shoal.client.RelayClient;
import dev.shoal.client.Transport;
import dev.shoal.match.Status;
import dev.shoal.relay.RelayOptions;
import dev.shoal.relay.ThinOptions;
import dev.shoal.testing.Conditions;
import dev.shoal.testing.Host;
import dev.shoal.testing.SimulatedNetwork;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Thin clients of the brawler: their bytes on a simulated network, and the server's CPU on loopback. */
public final class StreamSuite {
    private static final long STEP_NANOS = 1_000_000_000 / 240;
    private static final int SECONDS = 120;
    private static final int SEEDS = 3;
    private static final int CLIENTS = 40;
    private static final int WARM_SECONDS = 40;
    private static final int WINDOWS = 4;
    private static final int WINDOW_SECONDS = 8;

    private StreamSuite() {}

    public static void measure(Map<String, Double> figures) {
        figures.put(
                "payload_down_bytes_per_s",
                bytesPerSecond(Conditions.PERFECT.withLatency(30, 5).withLoss(0.01, 1)));
        figures.put(
                "payload_down_far_bytes_per_s",
                bytesPerSecond(Conditions.PERFECT.withLatency(100, 20).withLoss(0.05, 2)));
        try {
            double nanos = cpuNanosPerClientSecond();
            figures.put("server_micros_per_client_s", nanos / 1e3);
            figures.put("thin_clients_per_core", 1e9 / nanos);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** All that a client gets, from its welcome on. */
    private static double bytesPerSecond(Conditions link) {
        long bytes = 0;
        for (int seed = 1; seed <= SEEDS; seed++) {
            try (SimulatedNetwork network = new SimulatedNetwork(
                    seed,
                    RelayOptions.DEFAULT.withThinClients(
                            ThinOptions.of(ThinBot.game()).withSeed(seed)))) {
                List<Host> hosts = Stream.generate(() -> network.addHost(link))
                        .limit(ThinBot.SEATS)
                        .toList();
                List<ThinBot> bots =
                        hosts.stream().map(host -> new ThinBot(host, 0)).toList();
                for (int step = 0; network.nowNanos() < TimeUnit.SECONDS.toNanos(SECONDS); step++) {
                    network.advance(STEP_NANOS);
                    bots.get(step % bots.size())
                            .advance(hosts.get(step % bots.size()).nowNanos());
                }
                bytes += hosts.stream().mapToLong(Host::receivedBytes).sum();
                bots.forEach(ThinBot::close);
            }
        }
        return (double) bytes / (SEEDS * ThinBot.SEATS * SECONDS);
    }

    /** In the median of the windows in which the clients ran. */
    private static double cpuNanosPerClientSecond() throws IOException {
        List<Double> costs = new ArrayList<>();
        try (Child server = new Child("thin");
                Load load = new ThinLoad(server.address)) {
            RelaySuite.drive(load, CLIENTS, WARM_SECONDS, () -> {});
            for (int window = 0; window < WINDOWS; window++) {
                long cpu = server.cpuNanos();
                long frames = load.inputs();
                RelaySuite.drive(load, CLIENTS, WINDOW_SECONDS, () -> {});
                double share = (double) (load.inputs() - frames) / (CLIENTS * Load.FRAMES_PER_SECOND * WINDOW_SECONDS);
                double nanos = (double) (server.cpuNanos() - cpu) / (CLIENTS * WINDOW_SECONDS);
                System.out.printf(
                        Locale.ROOT,
                        "thin %8.0f microseconds a client and second, %5.1f%% of frames running%n",
                        nanos / 1e3,
                        100 * share);
                if (share >= 0.98) {
                    costs.add(nanos);
                }
            }
        }
        return RelaySuite.median(costs);
    }

    private static final class ThinLoad implements Load {
        private final RelayClient server;
        private final List<ThinBot> bots;
        private long running;

        ThinLoad(String address) {
            server = RelayClient.to(address, ClientOptions.DEFAULT.withOnly(Transport.QUIC));
            bots = IntStream.range(0, CLIENTS)
                    .mapToObj(client -> new ThinBot(server, client / ThinBot.SEATS))
                    .toList();
        }

        @Override
        public void frame(int client, long now) {
            running += bots.get(client).advance(now) == Status.RUNNING ? 1 : 0;
        }

        @Override
        public long inputs() {
            return running;
        }

        @Override
        public void close() {
            bots.forEach(ThinBot::close);
            server.close();
        }
    }
}
