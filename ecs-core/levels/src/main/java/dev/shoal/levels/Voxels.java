package dev.shoal.levels;

import dev.shoal.data.Asset;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.navmesh.NavMesh;
import dev.shoal.physics3d.Level;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.recast4j.recast.AreaModification;
import org.recast4j.recast.Heightfield;
import org.recast4j.recast.PolyMesh;
import org.recast4j.recast.PolyMeshDetail;
import org.recast4j.recast.RecastBuilder;
import org.recast4j.recast.RecastConfig;
import org.recast4j.recast.RecastConstants;
import org.recast4j.recast.RecastRasterization;
import org.recast4j.recast.Telemetry;

/** Finds where an agent can stand in a level, with Recast: it turns the triangles into voxels, keeps the tops that have room, shrinks those by the radius, and traces them. */
final class Voxels {
    static final int MAX_AREAS = 62;

    /** Where two grounds lie on each other Recast keeps the higher number, so the named areas come after this one. */
    private static final int PLAIN = 1;

    private static final long MAX_CELLS = 1 << 24;

    /** Recast counts heights in 13 bits. */
    private static final int MAX_LAYERS = (1 << 13) - 1;

    private static final int MAX_CORNERS = 6;
    private static final int NO_CORNER = 0xFFFF;

    private final Level level;
    private final AgentProfile profile;

    /** A cell's side is a third of the radius. Both sizes are whole raw steps, so that corners in a line stay in one. */
    private final Fix side;

    private final Fix layer;
    private final Vec3 low;
    private final Vec3 size;

    private Voxels(Level level, AgentProfile profile) {
        this.level = level;
        this.profile = profile;
        side = Fix.nearest(profile.radius() / 3).plus(new Fix(1));
        low = corners().reduce(Vec3::min).orElseThrow();
        size = corners().reduce(Vec3::max).orElseThrow().minus(low);
        layer = Fix.nearest(Math.max(profile.height() / 40, (size.y().toDouble() + 2 * profile.height()) / MAX_LAYERS));
    }

    /** Throws {@link IllegalArgumentException} with the cause. */
    static Asset bake(Level level, AgentProfile profile, String name) {
        for (String area : profile.areas()) {
            if (!level.materials().contains(area)) {
                throw new IllegalArgumentException(
                        "It has no material " + area + " to make an area of. It has " + level.materials());
            }
        }
        return new Voxels(level, profile).bake(name);
    }

    private Asset bake(String name) {
        RecastConfig config = new RecastConfig(
                RecastConstants.PartitionType.WATERSHED,
                side.toFloat(),
                layer.toFloat(),
                (float) profile.height(),
                (float) profile.radius(),
                (float) profile.step() + layer.toFloat() / 2,
                (float) profile.slopeDegrees(),
                8,
                20,
                0,
                1.1f,
                MAX_CORNERS,
                6,
                2,
                new AreaModification(PLAIN));
        Telemetry telemetry = new Telemetry() {
            @Override
            public void warn(String message) {}
        };
        RecastBuilder.RecastBuilderResult result =
                new RecastBuilder().build(0, 0, List::of, config, rasterise(config, telemetry), telemetry);
        PolyMesh mesh = result.getMesh();
        if (mesh.npolys == 0) {
            throw new IllegalArgumentException(
                    "Nothing from " + low + " to " + low.plus(size) + " is walkable: "
                            + IntStream.range(0, level.triangles())
                                    .filter(this::isGround)
                                    .count() + " of its " + level.triangles()
                            + " triangles face up within the slope, and none of those has room for the agent. Is Y up, do the faces point out, and is a unit a metre?");
        }
        NavMesh.Builder builder = new NavMesh.Builder(Fix.nearest(profile.radius()), Fix.nearest(profile.height()));
        for (int polygon = 0; polygon < mesh.npolys; polygon++) {
            List<Vec3> corners = Arrays.stream(
                            mesh.polys, 2 * MAX_CORNERS * polygon, 2 * MAX_CORNERS * polygon + MAX_CORNERS)
                    .filter(corner -> corner != NO_CORNER)
                    .mapToObj(corner -> low.plus(Vec3.of(
                            side.times(mesh.verts[3 * corner]),
                            layer.times(mesh.verts[3 * corner + 1] - 1),
                            side.times(mesh.verts[3 * corner + 2]))))
                    .toList();
            builder.add(
                    corners,
                    mesh.areas[polygon] == PLAIN ? "" : profile.areas().get(mesh.areas[polygon] - PLAIN - 1),
                    heights(result.getMeshDetail(), polygon));
        }
        return builder.bake(name);
    }

    /** Coordinates are relative to the lowest corner, so that floats lose nothing far out. */
    private Heightfield rasterise(RecastConfig config, Telemetry telemetry) {
        long width = size.rawX() / side.raw() + 1;
        long depth = size.rawZ() / side.raw() + 1;
        if (width * depth > MAX_CELLS || Math.max(width, depth) >= NO_CORNER) {
            throw new IllegalArgumentException("It is " + size.x() + " by " + size.z() + ", which is more than "
                    + MAX_CELLS + " cells of a third of the agent's radius. Give a larger radius, or a smaller scale.");
        }
        Heightfield field = new Heightfield(
                (int) width,
                (int) depth,
                new float[3],
                new float[] {
                    side.times(width).toFloat(),
                    size.y().plus(layer).toFloat(),
                    side.times(depth).toFloat()
                },
                config.cs,
                config.ch,
                0);
        float[] points = new float[9];
        for (int triangle = 0; triangle < level.triangles(); triangle++) {
            for (int corner = 0; corner < 3; corner++) {
                Vec3 at = level.corner(triangle, corner).minus(low);
                System.arraycopy(
                        new float[] {at.x().toFloat(), at.y().toFloat(), at.z().toFloat()}, 0, points, 3 * corner, 3);
            }
            int area = profile.areas().indexOf(level.material(triangle)) + 1;
            RecastRasterization.rasterizeTriangle(
                    field, points, 0, 1, 2, isGround(triangle) ? PLAIN + area : 0, config.walkableClimb, telemetry);
        }
        return field;
    }

    private boolean isGround(int triangle) {
        Vec3 first = level.corner(triangle, 0);
        Vec3 normal = level.corner(triangle, 1)
                .minus(first)
                .normalise()
                .times(1024)
                .cross(level.corner(triangle, 2).minus(first).normalise())
                .normalise();
        return normal.y().toDouble() >= StrictMath.cos(Math.toRadians(profile.slopeDegrees())) - 1e-4;
    }

    /** Recast puts these two layers above the ground. */
    private List<Vec3> heights(PolyMeshDetail detail, int polygon) {
        return IntStream.range(0, 3 * detail.meshes[4 * polygon + 3])
                .map(corner -> 3
                        * (detail.meshes[4 * polygon]
                                + detail.tris[4 * (detail.meshes[4 * polygon + 2] + corner / 3) + corner % 3]))
                .mapToObj(at -> low.plus(Vec3.of(
                        Fix.nearest(detail.verts[at]),
                        Fix.nearest(detail.verts[at + 1]).minus(layer.times(2)),
                        Fix.nearest(detail.verts[at + 2]))))
                .toList();
    }

    private Stream<Vec3> corners() {
        return IntStream.range(0, 3 * level.triangles()).mapToObj(corner -> level.corner(corner / 3, corner % 3));
    }
}
