package dev.shoal.boids.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.daemon.Serve;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Separate processes, on loopback. */
@Timeout(value = 4, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@Tag("slow")
class OnlineTest {
    private static final String MATCH = "--headless --fish 200 --players 4 --ticks 750";

    @TempDir
    Path folder;

    private final List<Process> processes = new CopyOnWriteArrayList<>();

    @AfterEach
    void stopWhatIsLeft() {
        processes.forEach(Process::destroyForcibly);
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void fourPlayersOneOfWhomIsKilledAndALateSpectatorEndOnTheChecksumOfTheRelaysReplay()
            throws IOException, InterruptedException {
        Process relay = start(Serve.class, "--port 0 --admin-port 0 --drain-seconds 60 --replays replays");
        String admin = await(relay, "admin=");
        String join = MATCH + " --join " + await(relay, "join=");
        Process first = start(Play.class, join + " --transport quic --lag 60 --loss 5");
        Process second = start(Play.class, join + " --transport ws");
        Process third = start(Play.class, join + " --transport ws --lag 40");
        Process victim = start(Play.class, join + " --transport quic");
        String seats = await(victim, "transport=quic ");
        await(victim, "at tick ");
        victim.destroyForcibly().waitFor();
        Process back = start(Play.class, join + " --transport ws");
        assertThat(await(back, "transport=ws ")).isEqualTo(seats);

        assertThat(get(admin + "/health")).isEqualTo("200 ok\n");
        assertThat(get(admin + "/metrics"))
                .contains(
                        "shoal_rooms 1.0", "shoal_joins_total 5.0", "shoal_connections{transport=\"web_socket\"} 3.0");
        relay.toHandle().destroy();
        await(relay, "INFO Draining");
        assertThat(get(admin + "/health")).isEqualTo("503 draining\n");
        while (Integer.parseInt(await(first, "at tick ").split(" ", -1)[0]) < 300) {
            assertThat(relay.isAlive()).isTrue();
        }
        Process spectator = start(Play.class, join + " --spectate");
        await(spectator, "took a snapshot");

        String end = lastLine(first);
        assertThat(end).matches("tick=750 checksum=[0-9a-f]{16}");
        for (Process other : List.of(second, third, back, spectator)) {
            assertThat(lastLine(other)).isEqualTo(end);
        }
        await(relay, "closed after");
        relay.waitFor();
        String replay = folder.resolve("replays").toFile().list()[0];
        assertThat(lastLine(start(Play.class, MATCH + " --replay replays/" + replay)))
                .isEqualTo(end);
        assertThat(folder.resolve("shoal/seats")).isEmptyDirectory();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aHostWithNoDisplaySaysSoAndWaitsForItsGuest() throws IOException, InterruptedException {
        Process host = start(Play.class, "--host --fish 200 --ticks 30");
        await(host, "There is no display");
        String address = await(host, "join=");
        String join = "--headless --ticks 30 --join " + address;
        Process stranger = start(Play.class, join);
        await(stranger, "The config or table Rules differs");
        assertThat(stranger.waitFor()).isOne();
        Process quitter = start(Play.class, "--headless --fish 200 --room other --join " + address);
        await(quitter, "waiting");
        quitter.toHandle().destroy();
        await(host, "\"other\": closed");

        assertThat(lastLine(start(Play.class, join + " --fish 200 --lag 300")))
                .startsWith("tick=30 ")
                .isEqualTo("tick=" + await(host, "tick="));
        assertThat(host.waitFor()).isZero();
    }

    private Process start(Class<?> main, String flags) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Duser.language=en",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        command.addAll(List.of(flags.split(" ", -1)));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().put("XDG_CACHE_HOME", folder.toString());
        builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY"));
        processes.add(builder.start());
        return processes.getLast();
    }

    /** Reads on to a line that has a text, and returns what follows that. */
    private static String await(Process process, String text) throws IOException {
        List<String> skipped = new ArrayList<>();
        for (String line = process.inputReader().readLine();
                line != null;
                line = process.inputReader().readLine()) {
            if (line.contains(text)) {
                return line.substring(line.indexOf(text) + text.length());
            }
            skipped.add(line);
        }
        throw new AssertionError("No line has \"" + text + "\": " + skipped);
    }

    private static String lastLine(Process process) throws InterruptedException {
        List<String> lines = process.inputReader().lines().toList();
        assertThat(process.waitFor()).as("%s", lines).isZero();
        assertThat(lines).noneMatch(line -> line.contains("desync"));
        return lines.getLast();
    }

    private static String get(String url) throws IOException, InterruptedException {
        try (HttpClient http =
                HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build()) {
            HttpResponse<String> response =
                    http.send(HttpRequest.newBuilder(URI.create(url)).build(), HttpResponse.BodyHandlers.ofString());
            return response.statusCode() + " " + response.body();
        }
    }
}
