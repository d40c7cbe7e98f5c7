package dev.shoal.drill;

import dev.shoal.daemon.Serve;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A lobby and its relays, each a process of the relay's jar. */
final class Servers implements AutoCloseable {
    private final Path folder = Files.createTempDirectory("shoal-fleet");
    private final String secret = UUID.randomUUID().toString();
    private final List<Process> processes = new CopyOnWriteArrayList<>();
    private final Thread hook = new Thread(this::stop);
    private final @Nullable String redis;
    private final List<Process> relays = new ArrayList<>();

    Servers(@Nullable String redis) throws IOException {
        this.redis = redis;
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** Returns the lobby's address, once all listen. */
    String start(int relayCount) throws IOException {
        String key = folder.resolve("ticket.key").toString();
        String lobby = await(launch(redis, "lobby", "--signing-key", key));
        for (int i = 0; i < relayCount; i++) {
            relays.add(launch(redis == null ? lobby : redis, "--ticket-key", key + ".pub", "--threads", "2"));
        }
        for (Process relay : relays) {
            await(relay);
        }
        return lobby;
    }

    /** Without a word to anybody, as a power cut would. It takes the relay with the most rooms, and returns their number. */
    long killBusiestRelay() {
        Process busiest = Collections.max(relays, Comparator.comparingLong(this::roomsOf));
        busiest.destroyForcibly();
        return roomsOf(busiest);
    }

    @Override
    public void close() {
        Runtime.getRuntime().removeShutdownHook(hook);
        stop();
    }

    private void stop() {
        processes.forEach(process -> process.destroyForcibly().onExit().join());
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
            Files.delete(folder);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private Process launch(@Nullable String directory, String... flags) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                Serve.class.getName()));
        command.addAll(List.of(flags));
        command.addAll(List.of("--port", "0", "--max-per-address", "10000"));
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectError(folder.resolve(processes.size() + ".log").toFile());
        builder.environment().put("SHOAL_RELAY_SECRET", secret);
        builder.environment().compute("SHOAL_DIRECTORY", (_, _) -> directory);
        processes.add(builder.start());
        return processes.getLast();
    }

    private String await(Process server) throws IOException {
        String line = server.inputReader().readLine();
        if (line == null) {
            throw new IOException("A server did not start: " + String.join(" ", logOf(server)));
        }
        return line.substring(line.indexOf('=') + 1);
    }

    private long roomsOf(Process relay) {
        return logOf(relay).stream()
                .filter(line -> line.contains(": opened for "))
                .count();
    }

    private List<String> logOf(Process server) {
        try {
            return Files.readAllLines(folder.resolve(processes.indexOf(server) + ".log"), StandardCharsets.ISO_8859_1);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
