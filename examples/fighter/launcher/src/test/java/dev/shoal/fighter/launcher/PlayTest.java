package dev.shoal.fighter.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.stage.launch.Launcher;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The pinned line holds on every machine. Change it only with the rules, and give the reason in the commit. */
class PlayTest {
    private static final String END = "tick=6712 checksum=7f41ebd985d81c1f";

    @ParameterizedTest
    @ValueSource(strings = {"--threads 1", "--threads 7 --no-simd", "--threads 2 --rollback 8"})
    void itStopsWhereTheMatchEndsWhateverTheThreadsSimdAndRollback(String flags) {
        assertThat(play("--players 4 --ticks 200000 " + flags))
                .anyMatch(line -> line.matches("fighter \\d won"))
                .endsWith(END);
    }

    @Test
    @Tag("slow")
    void aSaveAndAReplayEndOnTheSameLine(@TempDir Path folder) {
        play("--players 4 --ticks 400 --save", folder.resolve("save"));

        assertThat(play("--ticks 200000 --load", folder.resolve("save"))).endsWith(END);
        assertThat(play("--players 4 --ticks 200000 --record", folder.resolve("replay")))
                .endsWith(END);
        assertThat(play("--replay", folder.resolve("replay"))).endsWith(END);
        assertThat(play("--unverified --replay", folder.resolve("replay")))
                .startsWith("unverified")
                .endsWith(END);
    }

    private static List<String> play(String flags, Path... files) {
        StringWriter out = new StringWriter();
        String[] arguments = Stream.concat(
                        Stream.of(("--headless " + flags).split(" ", -1)),
                        Stream.of(files).map(Path::toString))
                .toArray(String[]::new);
        assertThat(Launcher.execute(new Play(), new PrintWriter(out), new PrintWriter(out), arguments))
                .as(out::toString)
                .isZero();
        return out.toString().lines().toList();
    }
}
