package dev.shoal.testbed.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.shoal.collision.Space;
import dev.shoal.math.Vec2;
import dev.shoal.physics2d.Body2View;
import dev.shoal.stage.launch.Launcher;
import dev.shoal.testbed.simulation.Layout;
import dev.shoal.testbed.simulation.Testbed;
import dev.shoal.testbed.simulation.TestbedWorld;
import dev.shoal.world.Entity;
import dev.shoal.world.TickInput;
import dev.shoal.world.World;
import dev.shoal.world.WorldOptions;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The pinned checksums hold on every machine. Change them only with a scene or the extension's revision, and give the reason in the commit. */
class PlayTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            PYRAMID, 210580d991adceeb
            SMALL_PYRAMID, 131915857c2d5f85
            TUMBLER, 9fb5f8c5548cd57d
            JOINT_GRID, 8d0c7e88e62695d3
            SHAPES, 95bf601d6645ecda
            HINGE, b5e780edae7cc2b4
            DISTANCE, a1587d2678726c95
            SLIDER, 5935e9a368aaa929
            WELD, 71665f30cfe74070
            WHEEL, d7f93533d4198041
            TARGET, 74ba4383d6bfaaad
            """)
    void aSceneEndsOnOneChecksumWhateverTheThreadsSimdAndRollback(Layout scene, String checksum) {
        int ticks = EveryScene.ticksOf(scene);
        for (String flags : List.of("--threads 1", "--threads 5 --no-simd", "--threads 2 --rollback 2")) {
            assertThat(play("--scene " + scene + " --ticks " + ticks + " " + flags))
                    .endsWith("tick=" + ticks + " checksum=" + checksum);
        }
    }

    @Test
    void aSaveInTheMiddleOfACollapseGoesOnAlike(@TempDir Path folder) {
        play("--scene shapes --ticks 130 --save", folder.resolve("save"));
        assertThat(play("--ticks 300 --load", folder.resolve("save")))
                .endsWith(play("--scene shapes --ticks 300").getLast());
    }

    @Test
    void theMouseLiftsASleepingCrateAndDropsIt() {
        try (World world =
                TestbedWorld.create(1, WorldOptions.DEFAULT.with(new Testbed.Choice(Layout.SMALL_PYRAMID, 1)))) {
            IntStream.range(0, 90).forEach(_ -> world.step());
            Entity top = world.derive(Space.FLAT)
                    .castRay(Vec2.of(0, 20), Vec2.of(0, -20), 1)
                    .get(0)
                    .entity();
            IntStream.range(0, 90)
                    .forEach(tick -> world.step(
                            TickInput.of(new Testbed.Mouse(tick == 0 ? Vec2.of(0, 10) : Vec2.of(20, 15), true))));
            assertThat(Body2View.of(world, top).at().distance(Vec2.of(20, 15)).toDouble())
                    .isLessThan(0.6);
            IntStream.range(0, 240).forEach(_ -> world.step(TickInput.of(Testbed.Mouse.IDLE)));
            assertThat(Body2View.of(world, top).at().y().toDouble()).isCloseTo(0.5, within(0.01));
        }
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
