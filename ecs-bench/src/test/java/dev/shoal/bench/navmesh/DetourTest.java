package dev.shoal.bench.navmesh;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.data.Asset;
import dev.shoal.levels.AgentProfile;
import dev.shoal.levels.LevelFile;
import dev.shoal.math.Fix;
import dev.shoal.math.Rng;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import dev.shoal.navmesh.MeshPathfinder;
import dev.shoal.navmesh.MeshRoute;
import dev.shoal.navmesh.NavMesh;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DetourTest {
    @ParameterizedTest
    @ValueSource(strings = {"../examples/dungeon/simulation/src/main/levels/keep.obj", "dungeon.obj", "nav_test.obj"})
    void noRouteOnABakedLevelIsLongerThanDetours(String name) {
        Path file = name.contains("/")
                ? Path.of(name)
                : Path.of(System.getenv().getOrDefault("SHOAL_LEVELS", "../../shared/levels"), name);
        Assumptions.assumeTrue(Files.exists(file), () -> file + " is missing");
        NavMesh mesh = NavMesh.of(LevelFile.of(file).bakeNavMesh("mesh", new AgentProfile(0.6, 2, 0.9, 45, List.of())));
        MeshPathfinder ours = mesh.pathfinder();
        Detour theirs = new Detour(mesh);
        Rng random = Rng.seeded(1);
        int compared = 0;
        for (int query = 0; query < 500; query++) {
            Vec3 from = ours.randomPoint(random);
            Vec3 goal = ours.randomPoint(random);
            double length = theirs.length(from, goal);
            if (!Double.isNaN(length)
                    && Stream.of(from, goal).allMatch(at -> theirs.locate(at).isOverPoly())) {
                assertThat(ours.find(from, goal))
                        .returns(true, MeshRoute::reachesGoal)
                        .satisfies(route -> assertThat(route.cost().toDouble()).isBetween(0.6 * length, length + 1e-3));
                compared++;
            }
        }
        assertThat(compared).isGreaterThan(100);
    }

    @ParameterizedTest
    @ValueSource(strings = {"shoal", "detour"})
    void eachLibraryBringsItsAgentsToTheirGoals(String library) {
        Asset mesh = new NavMesh.Builder(Fix.HALF, Fix.TWO)
                .addOutline(square(30), List.of(square(2)), "")
                .bake("mesh");
        List<List<Vec3>> trips = Throng.trips(mesh, Vec3.of(3, 0, 0), 30);
        Throng throng = Throng.of(library, mesh, trips);
        IntStream.range(0, 900).forEach(_ -> throng.step());
        assertThat(IntStream.range(0, trips.size())
                        .filter(agent -> throng.position(agent)
                                        .distance(trips.get(agent).getLast())
                                        .toDouble()
                                < 1.5))
                .hasSizeGreaterThan(22);
    }

    private static List<Vec2> square(int half) {
        return List.of(Vec2.of(-half, -half), Vec2.of(half, -half), Vec2.of(half, half), Vec2.of(-half, half));
    }
}
