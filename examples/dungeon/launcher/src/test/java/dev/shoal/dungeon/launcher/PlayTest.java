package dev.shoal.dungeon.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.dungeon.simulation.Dungeon;
import dev.shoal.dungeon.simulation.DungeonWorld;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import dev.shoal.navmesh.Agent;
import dev.shoal.navmesh.AgentView;
import dev.shoal.navmesh.MeshPathfinder;
import dev.shoal.physics3d.Body3Mut;
import dev.shoal.physics3d.Body3View;
import dev.shoal.stage.launch.Launcher;
import dev.shoal.testing.Determinism;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.TickInput;
import dev.shoal.world.World;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The pinned checksum holds on every machine. Change it only with the rules or the level, and give the reason in the commit. */
class PlayTest {
    private static final String END = "tick=900 checksum=f55558a1862ae0b9";

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"--threads=1", "--threads=3 --no-simd", "--rollback=3"})
    void itEndsOnOneChecksumWhateverTheThreadsSimdAndRollback(String flags) {
        assertThat(play(0, flags.split(" ", -1))).endsWith(END);
    }

    @Test
    @Tag("slow")
    void threeWorldsAgree() {
        Play game = new Play();
        Determinism.check(
                DungeonWorld.GAME,
                game.options(2),
                600,
                (state, random) -> TickInput.of(
                        Bot.play(state, 0, state.derive(MeshPathfinder.OF_STATE)),
                        new Dungeon.Pad(
                                Vec2.of(random.nextInt(-1, 2), random.nextInt(-1, 2)),
                                random.nextBoolean(),
                                random.nextBoolean())));
    }

    @Test
    void aMonsterLeavesTheCellarAndCatchesAHeroOnTheTower() {
        try (World world = DungeonWorld.create(1, Dungeon.keep().withSeats(1))) {
            Entity hero = world.query(Filter.of(Dungeon.Hero.class)).stream()
                    .findFirst()
                    .orElseThrow();
            Body3Mut.of(world, hero).at(Vec3.of(0, 7, -10));
            while (world.tick() < 2000 && Body3View.of(world, hero).at().x().signum() == 0) {
                world.step();
            }
            assertThat(world.tick()).isBetween(600L, 1999L);
            assertThat(world.query(Filter.of(Agent.class)))
                    .anyMatch(monster -> AgentView.of(world, monster)
                                    .at()
                                    .distance(Vec3.of(0, 6, -10))
                                    .toDouble()
                            < 1.5);
        }
    }

    @Test
    @Tag("slow")
    void aReplayPlaysOnlyInItsOwnLevel() throws IOException {
        String replay = folder.resolve("replay").toString();
        String level = Files.writeString(
                        folder.resolve("yard.obj"), "v -20 0 -20\nv -20 0 20\nv 20 0 20\nv 20 0 -20\nf 1 2 3 4")
                .toString();
        String end = play(0, "--level", level, "--record", replay).getLast();
        assertThat(end).isNotEqualTo(END);
        assertThat(run(0, "--level", level, "--replay", replay)).endsWith(end);
        assertThat(String.join(" ", run(1, "--replay", replay))).contains("keep.");
    }

    @Test
    void aLevelThatCannotBePlayedIsNamed() throws IOException {
        assertThat(play(
                        1,
                        "--level",
                        Files.writeString(folder.resolve("bad.obj"), "v 0 0 0\nf 1 2 3")
                                .toString()))
                .singleElement()
                .asString()
                .contains("bad.obj, line 2");
        assertThat(String.join(
                        " ",
                        play(
                                1,
                                "--level",
                                Files.writeString(folder.resolve("wall.obj"), "v 0 0 0\nv 9 0 0\nv 0 9 0\nf 1 2 3")
                                        .toString())))
                .contains("Is Y up");
    }

    private static List<String> play(int status, String... flags) {
        return run(
                status,
                Stream.concat(Stream.of("--players=4", "--ticks=900"), Stream.of(flags))
                        .toArray(String[]::new));
    }

    private static List<String> run(int status, String... flags) {
        StringWriter out = new StringWriter();
        assertThat(Launcher.execute(
                        new Play(),
                        new PrintWriter(out),
                        new PrintWriter(out),
                        Stream.concat(Stream.of("--headless"), Stream.of(flags)).toArray(String[]::new)))
                .as(out::toString)
                .isEqualTo(status);
        return out.toString().lines().toList();
    }
}
