package dev.shoal.bench.relay;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Measures the relay and the echo in turn, and takes each one's median window. */
public final class RelaySuite {
    private static final int MAX_CLIENTS = 400;
    private static final int MIN_CLIENTS = 100;
    private static final int DELAY_CLIENTS = 100;
    private static final int ROUNDS = 3;
    private static final int WARM_SECONDS = 40;
    private static final int WINDOWS = 3;
    private static final int WINDOW_SECONDS = 8;
    private static final int PROBED_LINKS = 8;

    private RelaySuite() {}

    public static void measure(Map<String, Double> figures) {
        try {
            measureCost(figures);
            measureDelay(figures);
            measureBytes(figures);
            NeighbourDelay.measure(figures);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Halves the load until the machine, which runs the clients too, keeps up with it. */
    private static void measureCost(Map<String, Double> figures) throws IOException {
        int clients = MAX_CLIENTS;
        List<Double> relay = new ArrayList<>(relayNanos(clients));
        while (relay.isEmpty()) {
            if (clients <= MIN_CLIENTS) {
                throw new IllegalStateException("This machine does not keep up with " + clients + " clients");
            }
            clients /= 2;
            relay.addAll(relayNanos(clients));
        }
        List<Double> echo = new ArrayList<>(echoNanos(clients));
        for (int round = 1; round < ROUNDS; round++) {
            relay.addAll(relayNanos(clients));
            echo.addAll(echoNanos(clients));
        }
        if (echo.isEmpty()) {
            throw new IllegalStateException("The echo did not keep up with " + clients + " clients");
        }

        double relayNanos = median(relay);
        double echoNanos = median(echo);
        figures.put("clients_measured", (double) clients);
        figures.put("cpu_over_echo", relayNanos / echoNanos);
        figures.put("relay_micros_per_input", relayNanos / 1e3);
        figures.put("echo_micros_per_input", echoNanos / 1e3);
        figures.put("clients_per_core", 1e9 / relayNanos / Sticks.RATE);
    }

    static double median(List<Double> values) {
        return values.stream().sorted().skip(values.size() / 2).findFirst().orElseThrow();
    }

    private static List<Double> relayNanos(int clients) throws IOException {
        try (Child server = new Child("relay");
                MatchLoad load = new MatchLoad(server.address, clients, 4)) {
            return windows("relay", server, load, clients);
        }
    }

    private static List<Double> echoNanos(int clients) throws IOException {
        try (Child server = new Child("echo");
                Load load = new EchoLoad(Integer.parseInt(server.address), clients)) {
            return windows("echo", server, load, clients);
        }
    }

    /** With fewer clients, since on two cores the full load would measure the clients' own wait for a core. */
    private static void measureDelay(Map<String, Double> figures) throws IOException {
        try (Child server = new Child("relay");
                MatchLoad load = new MatchLoad(server.address, DELAY_CLIENTS, 4)) {
            drive(load, DELAY_CLIENTS, WARM_SECONDS, () -> {});
            List<Tap> probes = IntStream.range(0, PROBED_LINKS)
                    .mapToObj(probe -> load.taps().reversed().get(probe * DELAY_CLIENTS / PROBED_LINKS))
                    .toList();
            drive(load, DELAY_CLIENTS, WINDOWS * WINDOW_SECONDS, () -> probes.forEach(Tap::listen));
            long[] delays = probes.stream()
                    .flatMapToLong(probe -> LongStream.of(probe.takeDelays()))
                    .sorted()
                    .toArray();
            figures.put("relay_delay_p50_ms", delays[delays.length / 2] / 1e6);
            figures.put("relay_delay_p99_ms", delays[delays.length * 99 / 100] / 1e6);
        }
    }

    /** One room of eight, with one client's packets counted. */
    private static void measureBytes(Map<String, Double> figures) throws IOException {
        try (Child server = new Child("relay");
                Meter meter = new Meter(server.address);
                MatchLoad others = new MatchLoad(server.address, 7, 8);
                MatchLoad metered = new MatchLoad(meter.address(), 1, 8)) {
            Runnable alsoOthers = new Pace(others, 7)::runDue;
            drive(metered, 1, 5, alsoOthers);
            long payload = metered.receivedBytes();
            meter.upBytes.set(0);
            meter.downBytes.set(0);
            int seconds = 20;
            drive(metered, 1, seconds, alsoOthers);
            figures.put("payload_down_bytes_per_s", (double) (metered.receivedBytes() - payload) / seconds);
            figures.put("wire_down_bytes_per_s", (double) meter.downBytes.get() / seconds);
            figures.put("wire_up_bytes_per_s", (double) meter.upBytes.get() / seconds);
        }
    }

    /** The server's nanoseconds of CPU for each input, in each window. One in which it did not keep up does not count. */
    private static List<Double> windows(String name, Child server, Load load, int clients) {
        drive(load, clients, WARM_SECONDS, () -> {});
        List<Double> costs = new ArrayList<>();
        for (int window = 0; window < WINDOWS; window++) {
            long cpu = server.cpuNanos();
            long inputs = load.inputs();
            drive(load, clients, WINDOW_SECONDS, () -> {});
            double done = (double) (load.inputs() - inputs);
            double share = done / (clients * Sticks.RATE * WINDOW_SECONDS);
            double nanos = (double) (server.cpuNanos() - cpu) / done;
            System.out.printf(
                    Locale.ROOT,
                    "%-5s %6.1f microseconds an input, %5.1f%% of inputs in time%n",
                    name,
                    nanos / 1e3,
                    100 * share);
            if (Math.abs(share - 1) <= 0.02) {
                costs.add(nanos);
            }
        }
        return costs;
    }

    static void drive(Load load, int clients, int seconds, Runnable between) {
        Pace pace = new Pace(load, clients);
        while (System.nanoTime() - pace.start < TimeUnit.SECONDS.toNanos(seconds)) {
            pace.runDue();
            between.run();
            LockSupport.parkNanos(200_000);
        }
    }

    /** Gives the clients their frames in turn. It drops the frames that it is a whole round behind with. */
    private static final class Pace {
        final long start = System.nanoTime();
        private final Load load;
        private final int clients;
        private long frames;

        Pace(Load load, int clients) {
            this.load = load;
            this.clients = clients;
        }

        void runDue() {
            long due = (System.nanoTime() - start) * Load.FRAMES_PER_SECOND * clients / TimeUnit.SECONDS.toNanos(1);
            for (frames = Math.max(frames, due - clients); frames < due; frames++) {
                load.frame((int) (frames % clients), System.nanoTime());
            }
        }
    }
}
