package dev.shoal.navmesh;

import dev.shoal.data.Asset;
import dev.shoal.data.DataException;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import dev.shoal.navmesh.build.MeshBuilder;
import dev.shoal.navmesh.ground.Ground;
import dev.shoal.navmesh.mesh.Exact;
import dev.shoal.navmesh.mesh.PolygonMesh;
import java.util.List;
import java.util.Objects;

/** A baked navigation mesh: convex polygons on which the middle of an agent can be. It never changes, and all worlds share it. {@link MeshNavigation#reset} puts it to use. */
public final class NavMesh {
    /** How far from the origin a corner or an agent may be along each axis. */
    public static final int MAX_COORDINATE = Exact.MAX_COORDINATE;

    private final PolygonMesh mesh;

    private NavMesh(PolygonMesh mesh) {
        this.mesh = mesh;
    }

    /** Throws {@link DataException} if the asset is no navigation mesh, is damaged, or has a later version. */
    public static NavMesh of(Asset asset) {
        return new NavMesh(PolygonMesh.of(asset));
    }

    /** How many polygons it has. Neighbours in one plane have been joined, so they need not be those that were given. */
    public int polygons() {
        return mesh.count();
    }

    /** A polygon's corners, clockwise as it is seen from above. */
    public List<Vec3> corners(int polygon) {
        return mesh.corners(Objects.checkIndex(polygon, polygons()));
    }

    /** The name of a polygon's area. */
    public String area(int polygon) {
        return mesh.data.areaNames().get(mesh.area(polygon));
    }

    /** For tools: one that finds routes on the bare mesh, where every area costs 1. */
    public MeshPathfinder pathfinder() {
        Ground ground = new Ground(mesh);
        return new Queries(() -> ground);
    }

    /**
     * Bakes a mesh from walkable polygons. They may be concave, go round either way and meet in a T. Those that share an edge are connected, and those that share only a
     * corner are not. Its methods throw {@link IllegalArgumentException} with the cause and the place.
     */
    public static final class Builder {
        private final MeshBuilder builder = new MeshBuilder();
        private final Fix radius;
        private final Fix height;

        /** For agents of a size. The polygons are taken as they are, and only each {@link Obstacle} is widened by the radius. */
        public Builder(Fix radius, Fix height) {
            if (radius.signum() < 0
                    || height.signum() <= 0
                    || radius.max(height).isGreaterThan(Fix.of(MAX_COORDINATE))) {
                throw new IllegalArgumentException(
                        "An agent cannot have a radius of " + radius + " and a height of " + height);
            }
            this.radius = radius;
            this.height = height;
        }

        /** Adds a polygon to an area, unless it has no size as it is seen from above. */
        public Builder add(List<Vec3> corners, String area) {
            return add(corners, area, List.of());
        }

        /** The same for one whose heights are those of some triangles, each of which is three corners in the list. */
        public Builder add(List<Vec3> corners, String area, List<Vec3> triangles) {
            if (triangles.size() % 3 != 0) {
                throw new IllegalArgumentException(
                        "Triangles have three corners each, and these have " + triangles.size() + " in all");
            }
            builder.add(corners, List.of(), area, triangles);
            return this;
        }

        /** Adds a polygon in 2D, with holes that touch neither it nor each other. A point's y becomes its z, at a height of zero. */
        public Builder addOutline(List<Vec2> outline, List<List<Vec2>> holes, String area) {
            builder.add(lift(outline), holes.stream().map(Builder::lift).toList(), area, List.of());
            return this;
        }

        /** The asset, which has the same bytes on every machine. */
        public Asset bake(String name) {
            return Asset.of(
                    name, builder.build((int) radius.raw(), (int) height.raw()).toBytes());
        }

        private static List<Vec3> lift(List<Vec2> points) {
            return points.stream()
                    .map(point -> new Vec3(point.rawX(), 0, point.rawY()))
                    .toList();
        }
    }
}
