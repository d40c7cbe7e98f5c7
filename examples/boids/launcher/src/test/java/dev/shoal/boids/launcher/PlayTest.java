package dev.shoal.boids.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.stage.launch.Launcher;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The pinned lines hold on every machine. Change one only with the rules, and give the reason in the commit. */
class PlayTest {
    /** Enough fish for several threads to group and steer, and enough ticks for some to be eaten and destroyed. */
    private static final String LARGE = "--headless --fish 4500 --ticks 200 --seed 7";

    private static final String LARGE_END = "tick=200 checksum=27918d52728471ba";
    private static final String SMALL = "--headless --fish 600 --ticks 200 --seed 7";
    private static final String SMALL_END = "tick=200 checksum=744b32346a1ef205";

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--threads 1",
                "--threads 2",
                "--threads 7",
                "--no-simd",
                "--no-simd --threads 7 --rollback 8",
                "--threads 2 --rollback 8"
            })
    void threadsSimdAndRollbackChangeNothing(String flags) {
        assertThat(play(LARGE + " " + flags)).isZero();
        assertThat(out.toString().lines().toList()).endsWith(LARGE_END).noneMatch(line -> line.contains("ate 0 fish"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-Xint --add-modules=jdk.incubator.vector",
                "-XX:TieredStopAtLevel=1 --add-modules=jdk.incubator.vector",
                "-XX:-TieredCompilation -Xbatch -Dshoal.eager=true --add-modules=jdk.incubator.vector",
                "-XX:+IgnoreUnrecognizedVMOptions -XX:UseAVX=2 -Dshoal.eager=true -XX:-TieredCompilation -Xbatch --add-modules=jdk.incubator.vector",
                "--add-modules=jdk.incubator.vector",
                "-Duser.language=tr -Duser.country=TR",
                "-Duser.language=ar -Duser.country=EG"
            })
    @Tag("slow")
    void theJvmAndTheLocaleChangeNothing(String flags) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(List.of(flags.split(" ", -1)));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Play.class.getName()));
        command.addAll(List.of(SMALL.split(" ", -1)));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                        .lines()
                        .toList())
                .endsWith(SMALL_END);
        assertThat(process.waitFor()).isZero();
    }

    @Test
    void aLoadedSaveGoesOnToTheSameLine(@TempDir Path folder) throws IOException {
        String save = folder.resolve("match.save").toString();
        assertThat(execute("--fish", "600", "--seed", "7", "--ticks", "100", "--save", save))
                .isZero();
        assertThat(execute("--load", save, "--ticks", "200", "--threads", "2")).isZero();
        assertThat(out.toString().lines().toList()).endsWith(SMALL_END);

        Files.writeString(Path.of(save), "something else");
        assertThat(execute("--load", save)).isOne();
        assertThat(err.toString().lines().toList()).last().asString().endsWith("it is not a Shoal save");
    }

    @Test
    @Tag("slow")
    void aReplayEndsOnTheLineOfItsMatch(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("match.replay");
        assertThat(execute("--fish", "600", "--seed", "7", "--ticks", "200", "--record", file.toString()))
                .isZero();
        assertThat(execute("--replay", file.toString(), "--threads", "2", "--no-simd"))
                .isZero();
        assertThat(out.toString().lines().toList()).endsWith(SMALL_END, SMALL_END);

        // The last tick's record is a length, a type, the checksum, the frame and a CRC, before an end mark of six
        // bytes.
        byte[] bytes = Files.readAllBytes(file);
        byte[] checksum = ByteBuffer.allocate(8)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong(HexFormat.fromHexDigitsToLong(SMALL_END.split("=", -1)[2]))
                .array();
        int at = new String(bytes, StandardCharsets.ISO_8859_1)
                .lastIndexOf(new String(checksum, StandardCharsets.ISO_8859_1));
        bytes[at] ^= 1;
        Files.write(file, bytes);
        assertThat(execute("--replay", file.toString())).isOne();
        assertThat(err.toString()).contains("damaged after tick 199");

        CRC32C crc = new CRC32C();
        crc.update(bytes, at - 2, bytes.length - 10 - (at - 2));
        Files.write(
                file,
                ByteBuffer.wrap(bytes)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .putInt(bytes.length - 10, (int) crc.getValue())
                        .array());
        assertThat(execute("--replay", file.toString())).isOne();
        assertThat(err.toString()).contains("differs from the replay's in tick 200");
    }

    @Test
    void thePrintedRulesPlayTheSameMatchAndEditedOnesAnother(@TempDir Path folder) throws IOException {
        assertThat(execute("--fish", "600", "--print-config")).isZero();
        String printed = out.toString();
        String rules = Files.writeString(folder.resolve("mine.csv"), printed).toString();
        String save = folder.resolve("match.save").toString();
        assertThat(execute("--config", rules, "--seed", "7", "--ticks", "200", "--save", save))
                .isZero();
        assertThat(out.toString().lines().toList()).endsWith(SMALL_END);

        Files.writeString(Path.of(rules), printed.replace("flocking.targetWeight,2", "flocking.targetWeight,3"));
        assertThat(execute("--config", rules, "--seed", "7", "--ticks", "200")).isZero();
        assertThat(out.toString().lines().toList().getLast())
                .startsWith("tick=200")
                .isNotEqualTo(SMALL_END);
        assertThat(execute("--config", rules, "--load", save)).isOne();
        assertThat(err.toString()).contains("the config Rules differs");

        Files.writeString(Path.of(rules), printed.replace("flocking.cellSize,8", "flocking.cellSize,0"));
        assertThat(execute("--config", rules)).isOne();
        assertThat(err.toString()).contains("mine.csv: Rules refuses this: flocking.cellSize must be above 0");
    }

    @Test
    void aHeadlessScreenshotIsAChartOfTheFish(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("sea.png");

        assertThat(execute("--fish", "600", "--ticks", "20", "--screenshot", file.toString()))
                .isZero();
        assertThat(javax.imageio.ImageIO.read(file.toFile()).getRGB(0, 0, 900, 900, null, 0, 900))
                .contains(0xFFFFD24A);
    }

    @Test
    void anotherSeedEndsOnAnotherLine() {
        play(SMALL.replace("--seed 7", "--seed 8"));
        assertThat(out.toString().lines().toList().getLast())
                .matches("tick=200 checksum=[0-9a-f]{16}")
                .isNotEqualTo(SMALL_END);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--fish 0",
                "--fish many",
                "--fish",
                "--ticks -1",
                "--threads 257",
                "--rollback 129",
                "--sharks 3",
                "--players 9",
                "--host --join x",
                "--lag 50",
                "--loss 51 --host",
                "--transport tcp --host",
                "--spectate",
                "--save a --host",
                "--screenshot a --replay a",
                "--replay a --load b",
                "--record a --save ./a",
                "--seed 1\n2",
                "@flags"
            })
    void aBadFlagGetsOneLineAndStatusTwo(String flags) {
        assertThat(play(flags)).isEqualTo(2);
        assertThat(err.toString()).hasLineCount(1).contains(flags.split(" ", -1)[0]);
        assertThat(out.toString()).isEmpty();
    }

    private int play(String flags) {
        return execute(flags.split(" ", -1));
    }

    private int execute(String... arguments) {
        return Launcher.execute(
                new Play(),
                new PrintWriter(out, true),
                new PrintWriter(err, true),
                Stream.concat(Stream.of("--headless"), Stream.of(arguments).filter(each -> !each.equals("--headless")))
                        .toArray(String[]::new));
    }
}
