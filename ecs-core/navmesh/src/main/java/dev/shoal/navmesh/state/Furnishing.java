package dev.shoal.navmesh.state;

import dev.shoal.collision.Shape2;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.navmesh.ground.Footprint;
import dev.shoal.navmesh.ground.Ground;
import dev.shoal.navmesh.ground.Passage;
import dev.shoal.navmesh.ground.Spot;
import dev.shoal.navmesh.mesh.Exact;
import dev.shoal.navmesh.mesh.PolygonMesh;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The ground of one mesh, with the obstacles and links of a state. */
public final class Furnishing {
    private static final List<String> OBSTACLE = Stream.concat(
                    Stream.of("at.x", "at.y", "at.z", "turn", "height", "footprint.count", "footprint.radius"),
                    IntStream.range(0, Shape2.MAX_CORNERS).mapToObj(i -> "footprint.c" + i))
            .toList();
    private static final List<String> LINK =
            List.of("from.x", "from.y", "from.z", "to.x", "to.y", "to.z", "twoWay", "cost");

    public final Ground ground;

    final Placed<Footprint> obstacles;
    final Placed<List<Passage>> links;

    Furnishing(PolygonMesh mesh, Class<?> obstacle, Class<?> link) {
        ground = new Ground(mesh);
        obstacles = new Placed<>(obstacle, OBSTACLE, this::footprint, ground::put);
        links = new Placed<>(
                link, LINK, this::passages, (both, present) -> both.forEach(passage -> ground.put(passage, present)));
    }

    public Collection<Footprint> footprints() {
        return obstacles.items().values();
    }

    public Stream<Passage> passages() {
        return links.items().values().stream().flatMap(List::stream);
    }

    private Footprint footprint(long[] words) {
        Vec3 at = new Vec3(words[0], words[1], words[2]);
        Shape2 shape = new Shape2(
                words[5], words[6], words[7], words[8], words[9], words[10], words[11], words[12], words[13],
                words[14]);
        List<Vec3> corners = shape.corners().stream()
                .map(corner -> corner.rotate(new Fix(words[3])))
                .map(corner -> at.plus(new Vec3(corner.rawX(), 0, corner.rawY())))
                .toList();
        return new Footprint(
                words[OBSTACLE.size()],
                corners.isEmpty() ? List.of(at) : corners,
                shape.rawRadius() + ground.mesh.data.radius(),
                Exact.clamp(words[4]));
    }

    private List<Passage> passages(long[] words) {
        Spot from = ground.anchor(new Vec3(words[0], words[1], words[2]));
        Spot to = ground.anchor(new Vec3(words[3], words[4], words[5]));
        double cost = Math.max(
                (double) words[7], (double) from.toVec3().distance(to.toVec3()).raw());
        Passage forwards = new Passage(words[LINK.size()], false, from, to, cost);
        return words[6] == 0
                ? List.of(forwards)
                : List.of(forwards, new Passage(forwards.entity(), true, to, from, cost));
    }
}
