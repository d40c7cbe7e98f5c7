package dev.shoal.navmesh;

import static dev.shoal.navmesh.Rig.at;
import static dev.shoal.navmesh.Rig.crate;
import static dev.shoal.navmesh.Rig.emptyMesh;
import static dev.shoal.navmesh.Rig.fix;
import static dev.shoal.navmesh.Rig.rectangle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.shoal.collision.Shape2;
import dev.shoal.math.Quat;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random meshes against a {@link VisibilityGraph}. */
class ShortestRoutesTest {
    private static final int SIDE = 12;
    private static final int ROUNDS = Integer.getInteger("shoal.rounds", 40);
    private static final double HAIR = 1e-7;

    private final SplittableRandom random = new SplittableRandom(1);

    /** Starts and goals lie on a grid of halves, so most are on edges and corners. Blocked tiles are missing, are a closed area, or are obstacles. */
    @ParameterizedTest
    @ValueSource(strings = {"missing", "triangles", "closed", "obstacles", "both"})
    void onTiles(String kind) {
        for (int round = 0; round < ROUNDS; round++) {
            List<List<Point2D>> blocks = new ArrayList<>(frame());
            NavMesh.Builder mesh = emptyMesh();
            List<Obstacle> crates = new ArrayList<>();
            for (int tile = 0; tile < SIDE * SIDE; tile++) {
                int x = tile % SIDE;
                int z = tile / SIDE;
                boolean isBlocked = tile == 0 || random.nextInt(10) <= round % 4;
                boolean isCrate =
                        isBlocked && (kind.equals("obstacles") || (kind.equals("both") && random.nextBoolean()));
                List<Vec3> square = rectangle(x, z, x + 1, z + 1, 0);
                if (isBlocked) {
                    blocks.add(VisibilityGraph.block(x, z, x + 1, z + 1, isCrate ? 0x1p-12 : HAIR));
                }
                if (isCrate) {
                    crates.add(crate(x + 0.5, z + 0.5, 1, 1));
                }
                if (!isBlocked && kind.equals("triangles")) {
                    mesh.add(square.subList(0, 3), "area " + random.nextInt(3))
                            .add(List.of(square.get(3), square.get(2), square.get(0)), "area " + random.nextInt(3));
                } else if (!isBlocked || isCrate || kind.equals("closed")) {
                    mesh.add(square, isBlocked && !isCrate ? "wall" : "area " + random.nextInt(1 + round % 3));
                }
            }
            try (Rig rig = new Rig(mesh)) {
                crates.forEach(rig.world::spawn);
                if (kind.equals("closed")) {
                    rig.world.spawn(new Park.Cost("wall", MeshTerrain.BLOCKED));
                    rig.run(1);
                }
                compare(
                        rig.pathfinder(),
                        new VisibilityGraph(blocks),
                        () -> new Point2D.Double(
                                random.nextInt(2 * SIDE + 1) / 2.0, random.nextInt(2 * SIDE + 1) / 2.0),
                        UnaryOperator.identity());
            }
        }
    }

    /** Holes in an outline and obstacles at any angle, far from the origin. Obstacles overlap each other, the holes and the border. */
    @Test
    void amongHolesAndObstaclesOfAnyShape() {
        Vec3 far = at(-731.37, 412.81);
        for (int round = 0; round < 3 * ROUNDS; round++) {
            List<List<Point2D>> holes = IntStream.range(0, 9)
                    .filter(_ -> random.nextInt(4) > 0)
                    .mapToObj(i -> convex(2 + i % 3 * 4, 2 + Math.floorDiv(i, 3) * 4, 1.9))
                    .toList();
            List<List<Point2D>> crates = Stream.generate(
                            () -> convex(random.nextDouble(SIDE), random.nextDouble(SIDE), 2))
                    .limit(round % 7)
                    .toList();
            Function<List<Point2D>, List<Vec2>> flat = ring -> ring.stream()
                    .map(point -> Vec2.of(fix(point.getX()), fix(point.getY())))
                    .toList();
            Function<List<Point2D>, List<Vec2>> moved = flat.andThen(
                    ring -> ring.stream().map(Vec2.of(far.x(), far.z())::plus).toList());
            try (Rig rig = new Rig(emptyMesh()
                    .addOutline(
                            moved.apply(VisibilityGraph.block(0, 0, SIDE, SIDE, 0)),
                            holes.stream().map(moved).toList(),
                            ""))) {
                crates.forEach(ring -> rig.world.spawn(Obstacle.of(far, Shape2.polygon(flat.apply(ring)))));
                compare(
                        rig.pathfinder(),
                        new VisibilityGraph(Stream.of(frame(), holes, crates)
                                .flatMap(List::stream)
                                .toList()),
                        () -> new Point2D.Double(random.nextDouble(SIDE), random.nextDouble(SIDE)),
                        far::plus);
            }
        }
    }

    /** Rectangles of all sizes meet in Ts, and are turned so that rounding takes their corners off each other's edges. */
    @Test
    void onTurnedPlanks() {
        for (int round = 0; round < ROUNDS; round++) {
            Quat turn = Quat.aroundAxis(Vec3.UNIT_Y, fix(round));
            UnaryOperator<Vec3> place = point -> turn.rotate(point).plus(at(300.3, -900.7));
            List<List<Point2D>> blocks = new ArrayList<>(frame());
            NavMesh.Builder mesh = emptyMesh();
            for (int z = 0; z < SIDE; z++) {
                for (int x = 0, end; x < SIDE; x = end) {
                    end = Math.min(SIDE, x + 1 + random.nextInt(4));
                    if (random.nextInt(5) == 0) {
                        blocks.add(VisibilityGraph.block(x, z, end, z + 1, HAIR));
                    } else {
                        mesh.add(
                                rectangle(x, z, end, z + 1, 0).stream()
                                        .map(place)
                                        .toList(),
                                "");
                    }
                }
            }
            compare(
                    NavMesh.of(mesh.bake("mesh")).pathfinder(),
                    new VisibilityGraph(blocks),
                    () -> new Point2D.Double(random.nextInt(2 * SIDE + 1) / 2.0, random.nextInt(SIDE) + 0.5),
                    place);
        }
    }

    /** A point on a wall is moved a hair into the open for the graph. One where two walls touch is left out, since it has two sides. */
    private void compare(
            MeshPathfinder pathfinder, VisibilityGraph graph, Supplier<Point2D> points, UnaryOperator<Vec3> place) {
        for (int query = 0; query < 30; query++) {
            Point2D from = freePoint(graph, points);
            Point2D to = freePoint(graph, points);
            MeshRoute route =
                    pathfinder.find(place.apply(at(from.getX(), from.getY())), place.apply(at(to.getX(), to.getY())));
            double shortest = graph.shortest(from, to);
            assertThat(route.reachesGoal() ? route.cost().toDouble() : 1e9)
                    .as("from %s to %s by %s", from, to, route.turns())
                    .isCloseTo(Math.min(1e9, shortest), within(0.005));
            double length = 0;
            for (int i = 1; i < route.turns().size(); i++) {
                assertThat(pathfinder.isClear(
                                route.turns().get(i - 1).at(),
                                route.turns().get(i).at()))
                        .as("leg %s of %s", i, route.turns())
                        .isTrue();
                length += route.turns()
                        .get(i - 1)
                        .at()
                        .distance(route.turns().get(i).at())
                        .toDouble();
            }
            assertThat(length).isCloseTo(route.cost().toDouble(), within(1e-3));
        }
    }

    private static Point2D freePoint(VisibilityGraph graph, Supplier<Point2D> points) {
        while (true) {
            Point2D point = points.get();
            Map<Boolean, List<Integer>> sides = IntStream.range(0, 4)
                    .boxed()
                    .collect(Collectors.partitioningBy(
                            i -> graph.isClear(beside(point, i, 1e-3), beside(point, i, 1e-3))));
            List<Integer> open = sides.get(true);
            if (!open.isEmpty() && (open.size() != 2 || open.getFirst() + open.getLast() != 3)) {
                Point2D near = beside(point, open.getFirst(), 2 * HAIR);
                if (graph.isClear(near, near)) {
                    return near;
                }
            }
        }
    }

    private static Point2D beside(Point2D point, int quadrant, double by) {
        return new Point2D.Double(
                point.getX() + (quadrant % 2 == 0 ? by : -by), point.getY() + (quadrant < 2 ? by : -by));
    }

    private List<Point2D> convex(double x, double z, double radius) {
        int count = 3 + random.nextInt(5);
        double squash = random.nextDouble(0.05, 1);
        return IntStream.range(0, count)
                .mapToDouble(i -> 2 * Math.PI * (i + random.nextDouble(0.7)) / count)
                .<Point2D>mapToObj(angle ->
                        new Point2D.Double(x + radius * Math.cos(angle), z + squash * radius * Math.sin(angle)))
                .toList();
    }

    private static List<List<Point2D>> frame() {
        return List.of(
                VisibilityGraph.block(-9, -9, 0, 99, HAIR),
                VisibilityGraph.block(-9, -9, 99, 0, HAIR),
                VisibilityGraph.block(SIDE, -9, 99, 99, HAIR),
                VisibilityGraph.block(-9, SIDE, 99, 99, HAIR));
    }
}
