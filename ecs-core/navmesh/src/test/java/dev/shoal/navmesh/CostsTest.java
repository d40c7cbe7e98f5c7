package dev.shoal.navmesh;

import static dev.shoal.navmesh.Rig.at;
import static dev.shoal.navmesh.Rig.tiles;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Routes over areas of several costs, against Dijkstra's search among points that lie close together along the tiles' edges. */
class CostsTest {
    private static final int SIDE = 12;
    private static final int POINTS_A_UNIT = 6;
    private static final int POINTS_A_ROW = SIDE * POINTS_A_UNIT + 1;

    private record Reached(int x, int z, double cost) {}

    /** Borders are crossed at points about a unit apart, so even a short route may have a little more of the dearest ground. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void aRouteIsNearlyTheCheapest(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<String> rows = patches(random);
        try (Rig rig = new Rig(tiles(rows))) {
            rig.run(1);
            rig.pathfinder().areas().forEach(area -> rig.world.spawn(new Park.Cost(area, Integer.parseInt(area))));
            rig.run(1);
            MeshPathfinder pathfinder = rig.pathfinder();
            for (int start = 0; start < 3; start++) {
                int fromX = random.nextInt(SIDE);
                int fromZ = random.nextInt(SIDE);
                double[] best = cheapest(rows, middle(fromX), middle(fromZ));
                for (int tile = 0; tile < SIDE * SIDE; tile++) {
                    double expected = best[middle(tile % SIDE) + POINTS_A_ROW * middle(tile / SIDE)];
                    int goalZ = tile / SIDE;

                    assertThat(pathfinder
                                    .find(at(fromX + 0.5, fromZ + 0.5), at(tile % SIDE + 0.5, goalZ + 0.5))
                                    .cost()
                                    .toDouble())
                            .as("from %d, %d to %d, %d in %s", fromX, fromZ, tile % SIDE, goalZ, rows)
                            .isBetween(0.98 * expected - 1e-3, 1.05 * expected + 2);
                }
            }
        }
    }

    /** Rectangles that lie over each other. A tile's character is its cost. */
    private static List<String> patches(SplittableRandom random) {
        char[][] rows = new char[SIDE][SIDE];
        for (int patch = 0; patch < 8; patch++) {
            char cost = "1125".charAt(random.nextInt(4));
            int lowX = patch == 0 ? 0 : random.nextInt(SIDE);
            int lowZ = patch == 0 ? 0 : random.nextInt(SIDE);
            int endX = patch == 0 ? SIDE : random.nextInt(lowX, SIDE) + 1;
            int endZ = patch == 0 ? SIDE : random.nextInt(lowZ, SIDE) + 1;
            for (int z = lowZ; z < endZ; z++) {
                Arrays.fill(rows[z], lowX, endX, cost);
            }
        }
        return Stream.of(rows).map(String::new).toList();
    }

    private static int middle(int tile) {
        return tile * POINTS_A_UNIT + POINTS_A_UNIT / 2;
    }

    private static double[] cheapest(List<String> rows, int fromX, int fromZ) {
        double[] best = new double[POINTS_A_ROW * POINTS_A_ROW];
        Arrays.fill(best, Double.POSITIVE_INFINITY);
        best[fromX + POINTS_A_ROW * fromZ] = 0;
        PriorityQueue<Reached> open = new PriorityQueue<>(Comparator.comparingDouble(Reached::cost));
        open.add(new Reached(fromX, fromZ, 0));
        while (!open.isEmpty()) {
            Reached from = open.remove();
            for (int corner = 0; corner < 4 && from.cost == best[from.x + POINTS_A_ROW * from.z]; corner++) {
                int tileX = Math.clamp((from.x - corner % 2) / POINTS_A_UNIT, 0, SIDE - 1);
                int tileZ = Math.clamp((from.z - corner / 2) / POINTS_A_UNIT, 0, SIDE - 1);
                for (int z = tileZ * POINTS_A_UNIT; z <= (tileZ + 1) * POINTS_A_UNIT; z++) {
                    for (int x = tileX * POINTS_A_UNIT; x <= (tileX + 1) * POINTS_A_UNIT; x++) {
                        double cost = from.cost
                                + (rows.get(tileZ).charAt(tileX) - '0')
                                        * Math.hypot(x - from.x, z - from.z)
                                        / POINTS_A_UNIT;
                        if (cost < best[x + POINTS_A_ROW * z] - 1e-9) {
                            best[x + POINTS_A_ROW * z] = cost;
                            open.add(new Reached(x, z, cost));
                        }
                    }
                }
            }
        }
        return best;
    }
}
