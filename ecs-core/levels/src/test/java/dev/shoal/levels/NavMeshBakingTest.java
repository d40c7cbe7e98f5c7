package dev.shoal.levels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shoal.collision.Shape3;
import dev.shoal.collision.Space;
import dev.shoal.data.DataException;
import dev.shoal.math.Fix;
import dev.shoal.math.Rng;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import dev.shoal.navmesh.MeshPathfinder;
import dev.shoal.navmesh.NavMesh;
import dev.shoal.navmesh.Waypoint;
import dev.shoal.physics3d.Mesh3;
import dev.shoal.physics3d.StaticBody3;
import dev.shoal.world.World;
import dev.shoal.world.WorldOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NavMeshBakingTest {
    @TempDir
    private Path folder;

    /** Each point of a route has the level's ground under it, and room for the agent above it. */
    @ParameterizedTest
    @ValueSource(strings = {"keep.obj", "dungeon.obj", "nav_test.obj"})
    void routesKeepToTheGroundOfTheLevel(String name) {
        LevelFile file = LevelFile.of(TestLevels.find(name));
        MeshPathfinder pathfinder = NavMesh.of(file.bakeNavMesh("mesh", new AgentProfile(0.6, 2, 0.5, 45, List.of())))
                .pathfinder();
        Rng random = Rng.seeded(1);
        try (World world = WalkingWorld.create(1, WorldOptions.DEFAULT.with(file.bake("level")))) {
            world.add(world.spawn(StaticBody3.of(Vec3.ZERO, Shape3.POINT)), Mesh3.of("level"));
            Space<Vec3> space = world.derive(Space.SOLID);
            for (int query = 0; query < 150; query++) {
                List<Waypoint> turns = pathfinder
                        .find(pathfinder.randomPoint(random), pathfinder.randomPoint(random))
                        .turns();
                for (int leg = 1; leg < turns.size(); leg++) {
                    Vec3 from = turns.get(leg - 1).at();
                    assertThat(pathfinder.isClear(from, turns.get(leg).at()))
                            .as("%s", turns)
                            .isTrue();
                    Vec3 middle =
                            pathfinder.castRay(from, from.lerp(turns.get(leg).at(), random.nextFix()));
                    assertThat(space.within(middle, Fix.ratio(3, 5), 1))
                            .as("%s", middle)
                            .isNotEmpty();
                    assertThat(space.within(middle.plus(Vec3.of(0, 5, 0).dividedBy(4)), Fix.ratio(1, 5), 1))
                            .as("%s", middle)
                            .isEmpty();
                }
            }
        }
    }

    @Test
    void theKeepsThreeFloorsAreJoinedAndItsDoorsAreAnArea() {
        MeshPathfinder pathfinder = NavMesh.of(LevelFile.of(TestLevels.find("keep.obj"))
                        .bakeNavMesh("mesh", AgentProfile.DEFAULT.withAreas("door")))
                .pathfinder();
        List<Vec3> floors = pathfinder.floors(Vec2.of(-6, -10));
        assertThat(floors)
                .extracting(floor -> Math.round(10 * floor.y().toDouble()))
                .containsExactly(0L, 30L, 60L);
        assertThat(pathfinder.find(floors.getFirst(), floors.getLast()).reachesGoal())
                .isTrue();
        assertThat(pathfinder.areas()).containsExactlyInAnyOrder("", "door");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        v 0 0 0~v 9 0 0~v 9 0 9~f 1 2 3           | Nothing from .* is walkable: 0 of its 1 triangles face up
        v 0 0 0~v 0 0 1~v 1 0 1~f 1 2 3           | 1 of its 1 triangles face up
        v 0 0 0~v 0 0 9000~v 9000 0 9000~f 1 2 3  | Give a larger radius
        """)
    void aLevelThatGivesNoMeshIsNamed(String text, String message) throws IOException {
        LevelFile file = LevelFile.of(Files.writeString(folder.resolve("a.obj"), text.replace('~', '\n')));
        assertThatThrownBy(() -> file.bakeNavMesh("mesh", AgentProfile.DEFAULT))
                .isInstanceOf(DataException.class)
                .hasMessageFindingMatch("a.obj: .*" + message);
    }

    @Test
    void aWalkablePolygonThatCrossesItselfHasItsLine() throws IOException {
        LevelFile file = LevelFile.of(
                Files.writeString(folder.resolve("a.obj"), "v 0 0 0\nv 4 0 4\nv 4 0 0\nv 0 0 4\nf 1 2 3 4"));
        assertThatThrownBy(() -> file.bakeWalkable("mesh", AgentProfile.DEFAULT))
                .hasMessageContaining("a.obj, line 5: Edges cross");
    }
}
