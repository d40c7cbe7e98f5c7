package dev.shoal.daemon;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.shoal.server.RelayStats;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.concurrent.Executors;

/** Serves {@code /health} and {@code /metrics}. */
final class Admin implements AutoCloseable {
    private static final Duration MAX_LAG = Duration.ofSeconds(1);

    private final HttpServer http;

    Admin(InetSocketAddress address, RelayStats stats, Metrics metrics) throws IOException {
        metrics.watch(stats);
        try {
            http = HttpServer.create(address, 0);
        } catch (IOException failure) {
            throw new IOException(
                    "Cannot listen on the admin port " + address.getPort() + ": " + failure.getMessage(), failure);
        }
        http.createContext("/", exchange -> {
            switch (exchange.getRequestURI().getPath()) {
                case "/health" -> {
                    String state =
                            stats.isDraining() ? "draining" : stats.lag().compareTo(MAX_LAG) > 0 ? "stalled" : "ok";
                    reply(exchange, state.equals("ok") ? 200 : 503, state + "\n");
                }
                case "/metrics" -> reply(exchange, 200, metrics.scrape());
                default -> reply(exchange, 404, "There are /health and /metrics\n");
            }
        });
        http.setExecutor(Executors.newVirtualThreadPerTaskExecutor());
        http.start();
    }

    String url() {
        String host = http.getAddress().getAddress().getHostAddress();
        return "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":"
                + http.getAddress().getPort();
    }

    @Override
    public void close() {
        http.stop(0);
    }

    private static void reply(HttpExchange exchange, int status, String text) throws IOException {
        try (exchange) {
            byte[] body = exchange.getRequestMethod().equals("HEAD") ? new byte[0] : text.getBytes(UTF_8);
            exchange.getResponseHeaders().set("Content-Type", "text/plain; version=0.0.4; charset=utf-8");
            exchange.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
            exchange.getResponseBody().write(body);
        }
    }
}
