package dev.shoal.dungeon.view;

import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.physics3d.Level;
import dev.shoal.stage.solid.Facets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The level as it is drawn. A material's name chooses its look, and flames are lamps. */
public final class Scenery {
    /** Triangles further than this from the middle of the picture are left out of a large level. */
    private static final Fix SIGHT = Fix.of(45);

    private static final int MOST_WHOLE = 30_000;

    private final Level level;
    private final List<Vec3> flames = new ArrayList<>();
    private int[] shown = {};
    private @Nullable Vec3 middle;

    public Scenery(Level level) {
        this.level = level;
        IntStream.range(0, level.triangles())
                .filter(triangle -> level.material(triangle).equals("flame"))
                .limit(1000)
                .mapToObj(triangle -> level.corner(triangle, 0))
                .forEach(corner -> {
                    if (flames.stream().allMatch(known -> known.distance(corner).isGreaterThan(Fix.TWO))) {
                        flames.add(corner.plus(Vec3.UNIT_Y.dividedBy(2)));
                    }
                });
    }

    List<Vec3> flames() {
        return flames;
    }

    public void draw(Facets facets, Vec3 around) {
        if (middle == null || middle.distance(around).isGreaterThan(Fix.of(8))) {
            middle = around;
            shown = IntStream.range(0, level.triangles())
                    .filter(triangle -> level.triangles() <= MOST_WHOLE
                            || level.corner(triangle, 0).distance(around).isLessThan(SIGHT))
                    .toArray();
        }
        for (int triangle : shown) {
            String material = level.material(triangle);
            int colour = switch (material) {
                case "flame" -> 0xFFC45A;
                case "planks" -> 0xB98A5A;
                case "beam" -> 0x7A5636;
                case "stock" -> 0x9C7A54;
                case "wall" -> 0xA39C96;
                case "step" -> 0xC4BCAE;
                default -> 0xA9A8AD;
            };
            Facets.Finish finish = switch (material) {
                case "flame" -> Facets.Finish.GLOWING;
                case "planks", "beam", "stock" -> Facets.Finish.WOOD;
                default -> Facets.Finish.STONE;
            };
            facets.triangle(
                    level.corner(triangle, 0), level.corner(triangle, 1), level.corner(triangle, 2), colour, finish);
        }
    }
}
