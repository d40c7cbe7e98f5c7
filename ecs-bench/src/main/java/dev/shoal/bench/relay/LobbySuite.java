package dev.shoal.bench.relay;

import dev.shoal.client.LobbyClient;
import dev.shoal.client.Login;
import dev.shoal.message.Address;
import dev.shoal.post.LobbyProtocol;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** What logins and quick matches cost a lobby and its Redis, each in a process of its own. */
public final class LobbySuite {
    /** A lobby takes 300 new connections a second, and 20 searches at once from each. */
    private static final int CLIENTS = 200;

    private static final int MATCHES_PER_CLIENT = 8;
    private static final int SEATS = 4;
    private static final int WARM_ROUNDS = 10;
    private static final int ROUNDS = 5;

    private final Map<String, List<Double>> samples = new LinkedHashMap<>();

    private LobbySuite() {}

    /** It needs {@code redis-server} on the path. */
    public static void measure(Map<String, Double> figures) {
        try {
            int port;
            try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
                port = free.getLocalPort();
            }
            Process redis = new ProcessBuilder(
                            "redis-server", "--port", String.valueOf(port), "--bind", "127.0.0.1", "--save", "")
                    .start();
            try (BufferedReader log = redis.inputReader()) {
                if (log.lines().noneMatch(line -> line.contains("Ready to accept"))) {
                    throw new IOException("redis-server ended before it was ready");
                }
                try (Child lobby = new Child("lobby", "redis://127.0.0.1:" + port)) {
                    new LobbySuite().run(lobby, redis, figures);
                }
            } finally {
                redis.destroy();
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private void run(Child lobby, Process redis, Map<String, Double> figures) {
        for (int round = 0; round < WARM_ROUNDS + ROUNDS; round++) {
            if (round == WARM_ROUNDS) {
                samples.clear();
            }
            List<LobbyClient> clients = sample(
                    "login",
                    CLIENTS,
                    lobby,
                    redis,
                    () -> inBatches(CLIENTS, _ -> LobbyClient.logIn(lobby.address, Login.guest(""))));
            String mode = "round " + round;
            sample(
                    "match",
                    CLIENTS * MATCHES_PER_CLIENT / SEATS,
                    lobby,
                    redis,
                    () -> inBatches(
                            CLIENTS * MATCHES_PER_CLIENT,
                            index -> clients.get(index % CLIENTS)
                                    .ask(
                                            Address.LOBBY,
                                            new LobbyProtocol.QuickMatch(
                                                    mode + "/" + index / CLIENTS, SEATS, "default", "", 1, 0))));
            clients.parallelStream().forEach(LobbyClient::close);
        }
        samples.forEach((name, values) ->
                figures.put(name, values.stream().sorted().toList().get(values.size() / 2)));
    }

    private <T> T sample(String what, int count, Child lobby, Process redis, Supplier<T> work) {
        long began = System.nanoTime();
        long lobbyNanos = lobby.cpuNanos();
        long redisNanos = redis.info().totalCpuDuration().orElseThrow().toNanos();
        T result = work.get();
        add(what + "_per_s", count * 1e9 / (double) (System.nanoTime() - began));
        add(what + "_lobby_micros", (double) (lobby.cpuNanos() - lobbyNanos) / 1e3 / count);
        add(
                what + "_redis_micros",
                (double) (redis.info().totalCpuDuration().orElseThrow().toNanos() - redisNanos) / 1e3 / count);
        return result;
    }

    private void add(String name, double value) {
        samples.computeIfAbsent(name, _ -> new ArrayList<>()).add(value);
    }

    /** One room's players ask at once. */
    private static <T> List<T> inBatches(int count, IntFunction<CompletableFuture<T>> request) {
        List<T> all = new ArrayList<>();
        while (all.size() < count) {
            IntStream.range(all.size(), all.size() + SEATS)
                    .mapToObj(request)
                    .toList()
                    .forEach(future -> all.add(future.join()));
        }
        return all;
    }
}
