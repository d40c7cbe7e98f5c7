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
import dev.shoal.testing.Determinism;
import dev.shoal.world.Entity;
import dev.shoal.world.TickInput;
import dev.shoal.world.World;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The pinned checksums hold on every machine. Change them only with a scene or the extension's revision, and give the reason in the commit. */
class PlayTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            PYRAMID, fd4ed9742bd7e40c
            SMALL_PYRAMID, 3648b7bb4319f93b
            TUMBLER, 79bf12baf20f8366
            JOINT_GRID, 2bae473bfd474cb0
            SHAPES, 122b05b7b6fadac5
            HINGE, f9fce87cae6ff7c7
            DISTANCE, ae84b7dfd05c897c
            SLIDER, 80a84a8bcbd9b594
            WELD, 5cb981c901c9f0d7
            WHEEL, 479c6ff27ff8b949
            TARGET, 2ccb6b0dcd3e2b2b
            PYRAMID3, 563e4b14a6da3d76
            CONVEX_ON_MESH, 918eecae34774362
            RAGDOLLS, 8c8bb3184ad65e37
            JOINTS3, 1b0c710f661b11fd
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
        try (World world = TestbedWorld.create(1, Testbed.data().with(new Testbed.Choice(Layout.SMALL_PYRAMID, 1)))) {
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

    @ParameterizedTest
    @Tag("slow")
    @EnumSource(names = {"PYRAMID3", "CONVEX_ON_MESH", "RAGDOLLS", "JOINTS3"})
    void threeWorldsAgreeOnASceneInSpace(Layout scene) {
        Determinism.check(
                TestbedWorld.GAME,
                Testbed.data().with(new Testbed.Choice(scene, 1)),
                EveryScene.ticksOf(scene),
                (_, random) -> TickInput.of(
                        new Testbed.Mouse(Vec2.of(random.nextInt(-2, 3), scene.middleY()), random.nextInt(9) > 0)));
    }

    @Test
    @Tag("slow")
    void ragdollsComeToRest() {
        assertThat(play("--scene ragdolls --ticks 900 --threads 2")).contains("1760 bodies, 1760 asleep, 1600 joints");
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
