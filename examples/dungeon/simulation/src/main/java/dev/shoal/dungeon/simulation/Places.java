package dev.shoal.dungeon.simulation;

import dev.shoal.collision.Hits;
import dev.shoal.collision.Shape3;
import dev.shoal.collision.Space;
import dev.shoal.math.Fix;
import dev.shoal.math.Rng;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import dev.shoal.physics3d.Level;
import dev.shoal.physics3d.Levels;
import dev.shoal.schema.Start;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Finds the game's sites in any level. The materials "goal", "start", "stock" and "lair" mark them, and a level without those gets free spots around its widest floor. */
final class Places {
    private static final int TRIES = 2000;
    private static final int SPOTS = 8;
    private static final Fix FLAT = Fix.ratio(9, 10);
    private static final Shape3 ROOM = Shape3.sphere(Fix.ratio(9, 10));

    private Places() {}

    static final class Survey {
        @Start
        static void survey(SitesMut sites, Levels levels, Space<Vec3> space, Rng random) {
            Level level = levels.get(Dungeon.LEVEL);
            List<Vec3> goals = marked(level, "goal");
            Vec3 goal = goals.isEmpty() ? widestFloor(level, space) : goals.getFirst();
            Fix lowest = IntStream.range(0, level.triangles())
                    .mapToObj(triangle -> level.corner(triangle, 0).y())
                    .reduce(goal.y(), Fix::min);
            sites.set(new Dungeon.Sites(
                    goal,
                    markedOrFree(level, "start", goal, space, random),
                    markedOrFree(level, "stock", goal, space, random),
                    markedOrFree(level, "lair", goal, space, random),
                    marked(level, Dungeon.DOOR),
                    lowest.minus(Fix.of(5))));
        }
    }

    /** The middle of the longest side of each triangle of a material, which is the middle of a marked rectangle. */
    static List<Vec3> marked(Level level, String material) {
        return IntStream.range(0, level.triangles())
                .filter(triangle -> level.material(triangle).equals(material))
                .limit(4 * SPOTS)
                .mapToObj(triangle -> IntStream.range(0, 3)
                        .mapToObj(side -> List.of(level.corner(triangle, side), level.corner(triangle, (side + 1) % 3)))
                        .max(Comparator.comparing(ends -> ends.getFirst().distance(ends.getLast())))
                        .orElseThrow())
                .map(ends -> ends.getFirst().plus(ends.getLast()).dividedBy(2))
                .distinct()
                .toList();
    }

    private static List<Vec3> markedOrFree(Level level, String material, Vec3 goal, Space<Vec3> space, Rng random) {
        List<Vec3> spots = new ArrayList<>(marked(level, material));
        for (int i = spots.isEmpty() ? 0 : TRIES; i < TRIES && spots.size() < SPOTS; i++) {
            Vec2 aside = random.inCircle(Fix.of(9));
            Vec3 above = goal.plus(Vec3.of(aside.x(), Fix.TWO, aside.y()));
            Hits<Vec3> below = space.castRay(above, Vec3.of(0, -4, 0), Dungeon.STONE);
            if (aside.length().isGreaterThan(Fix.of(3))
                    && !below.isEmpty()
                    && below.get(0).normal().y().isGreaterThan(FLAT)
                    && hasRoom(below.get(0).point(), space)
                    && space.castRay(above, goal.plus(Vec3.UNIT_Y).minus(above), Dungeon.STONE)
                            .isEmpty()) {
                spots.add(below.get(0).point());
            }
        }
        if (spots.isEmpty()) {
            throw new IllegalArgumentException(
                    "The level has no free floor from 3 to 9 units around " + goal + ". Is Y up, and a unit a metre?");
        }
        return spots;
    }

    /** Of some of the flat triangles, the middle with the most floor around it. */
    private static Vec3 widestFloor(Level level, Space<Vec3> space) {
        return IntStream.iterate(
                        0,
                        triangle -> triangle < level.triangles(),
                        triangle -> triangle + Math.ceilDiv(level.triangles(), TRIES))
                .mapToObj(triangle -> level.corner(triangle, 0)
                        .plus(level.corner(triangle, 1))
                        .plus(level.corner(triangle, 2))
                        .dividedBy(3))
                .filter(middle -> hasRoom(middle, space))
                .map(middle -> Map.entry(
                        middle,
                        IntStream.range(0, 24)
                                .filter(i ->
                                        isFloor(middle, Vec2.ofAngle(Fix.of(i)).times(2 + i / 4), space))
                                .count()))
                .max(Map.Entry.comparingByValue())
                .orElseThrow(() -> new IllegalArgumentException(
                        "The level has no floor with room to stand on. Is Y up, and a unit a metre?"))
                .getKey();
    }

    private static boolean isFloor(Vec3 middle, Vec2 aside, Space<Vec3> space) {
        Vec3 way = Vec3.of(aside.x(), Fix.ZERO, aside.y());
        Vec3 eye = middle.plus(Vec3.UNIT_Y);
        return space.castRay(eye, way, Dungeon.STONE).isEmpty()
                && !space.castRay(eye.plus(way), Vec3.UNIT_Y.times(Fix.ratio(-5, 4)), Dungeon.STONE)
                        .isEmpty();
    }

    private static boolean hasRoom(Vec3 floor, Space<Vec3> space) {
        return space.overlap(ROOM, floor.plus(Vec3.UNIT_Y), Dungeon.STONE).isEmpty();
    }
}
