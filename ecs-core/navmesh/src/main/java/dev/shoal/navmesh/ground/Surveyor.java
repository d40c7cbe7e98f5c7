package dev.shoal.navmesh.ground;

import static java.util.Objects.requireNonNull;

import dev.shoal.math.Rng;
import dev.shoal.math.Vec3;
import dev.shoal.navmesh.mesh.Exact;
import dev.shoal.navmesh.mesh.PolygonMesh;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds points of the ground. Any thread may ask. */
public record Surveyor(Ground ground) {
    /** In raw steps: a point that is no further from the mesh counts as on it. */
    public static final int ON_MESH = 128;

    /** A difference in height counts for this much of one in the plane, so that a point at a character's waist finds the floor under it. */
    private static final double HEIGHT_WEIGHT = 0.25;

    /** In raw steps: how far outside an obstacle a point is put, so that rounding keeps it there. */
    private static final double CLEARANCE = 4;

    private static final int RANDOM_TRIES = 64;

    /** The square of the distance by which the nearest point is chosen. */
    public static double remoteness(Spot spot, Vec3 point) {
        return remoteness(spot, point, HEIGHT_WEIGHT);
    }

    private static double remoteness(Spot spot, Vec3 point, double heightWeight) {
        double flat = spot.distanceTo(Exact.clamp(point.rawX()), Exact.clamp(point.rawZ()));
        double up = heightWeight * (spot.y() - (long) Exact.clamp(point.rawY()));
        return flat * flat + up * up;
    }

    /** The nearest point where an agent can stand, or null if there is none at all. It is measured from the height of the point's own floor. */
    public @Nullable Spot nearest(Vec3 point) {
        Spot anchor = nearestOfMesh(point);
        if (isOpen(anchor)) {
            return anchor;
        }
        Nearest nearest = new Nearest(point.withY(anchor.toVec3().y()), 1);
        mesh().tree.nearest(nearest.x, nearest.z, polygon -> {
            if (ground.cost(polygon) != Ground.BLOCKED) {
                candidates(polygon, nearest.x, nearest.z, nearest::offer);
            }
            return nearest.least;
        });
        return nearest.spot;
    }

    Spot nearestOfMesh(Vec3 point) {
        Nearest nearest = new Nearest(point, HEIGHT_WEIGHT);
        mesh().tree.nearest(nearest.x, nearest.z, polygon -> nearest.offer(nearestIn(polygon, nearest.x, nearest.z)));
        return requireNonNull(nearest.spot);
    }

    /** A point on each floor of the bare mesh at a place, from the lowest up. */
    public List<Spot> floors(int x, int z) {
        List<Spot> spots = new ArrayList<>();
        mesh().tree
                .query(
                        x - (long) ON_MESH,
                        z - (long) ON_MESH,
                        x + (long) ON_MESH,
                        z + (long) ON_MESH,
                        polygon -> spots.add(nearestIn(polygon, x, z)));
        List<Spot> floors = new ArrayList<>();
        spots.stream()
                .filter(spot -> spot.distanceTo(x, z) <= ON_MESH)
                .sorted(Comparator.comparingDouble(spot -> spot.distanceTo(x, z)))
                .forEach(spot -> {
                    if (floors.stream().allMatch(floor -> Math.abs(floor.y() - spot.y()) >= PolygonMesh.SAME_FLOOR)) {
                        floors.add(spot);
                    }
                });
        floors.sort(Comparator.comparingInt(Spot::y));
        return floors;
    }

    /** Even over the open ground, unless nearly all is closed. Null if all is. */
    public @Nullable Spot random(Rng random) {
        Spot spot = null;
        for (int tries = 0; spot == null || (tries < RANDOM_TRIES && !isOpen(spot)); tries++) {
            int polygon = mesh().polygonAt(share(random));
            int first = mesh().firstEdge(polygon);
            int chosen = first + 1;
            double sum = 0;
            for (int edge = first + 1; edge < mesh().endEdge(polygon) - 1; edge++) {
                double area = (double) mesh().side(edge, mesh().x(first), mesh().z(first));
                sum += area;
                chosen = share(random) * sum < area ? edge : chosen;
            }
            double out = Math.sqrt(share(random));
            double along = out * share(random);
            spot = nearestIn(
                    polygon,
                    (1 - out) * mesh().x(first) + (out - along) * mesh().x(chosen) + along * mesh().x(chosen + 1),
                    (1 - out) * mesh().z(first) + (out - along) * mesh().z(chosen) + along * mesh().z(chosen + 1));
        }
        return isOpen(spot) ? spot : nearest(spot.toVec3());
    }

    /** Gives the free points of a polygon that may be the nearest to a place: the polygon's own nearest, and those on the outlines of its obstacles. */
    public void candidates(int polygon, int x, int z, Consumer<Spot> found) {
        offerIfFree(nearestIn(polygon, x, z), found);
        for (Footprint footprint : ground.footprints(polygon)) {
            for (int corner = 0; corner < footprint.xs.length; corner++) {
                double alongX = footprint.xs[footprint.next(corner)] - footprint.xs[corner];
                double alongZ = footprint.zs[footprint.next(corner)] - footprint.zs[corner];
                double out = CLEARANCE / Math.max(1, Exact.length(alongX, alongZ));
                double fromX = footprint.xs[corner] + out * alongZ;
                double fromZ = footprint.zs[corner] - out * alongX;
                double share = within(
                        polygon,
                        fromX,
                        fromZ,
                        alongX,
                        alongZ,
                        Exact.nearestShare(alongX, alongZ, x - fromX, z - fromZ));
                offerIfFree(nearestIn(polygon, fromX + share * alongX, fromZ + share * alongZ), found);
                offerIfFree(nearestIn(polygon, fromX, fromZ), found);
            }
        }
    }

    /** The point of a polygon that is nearest to a place. It has whole coordinates, so in a sliver it may be a corner. */
    public Spot nearestIn(int polygon, double x, double z) {
        PolygonMesh mesh = mesh();
        int roundX = Exact.clamp(Math.round(x));
        int roundZ = Exact.clamp(Math.round(z));
        if (mesh.contains(polygon, roundX, roundZ)) {
            return new Spot(polygon, roundX, mesh.height(polygon, roundX, roundZ), roundZ);
        }
        double least = Double.POSITIVE_INFINITY;
        int nearest = mesh.firstEdge(polygon);
        double at = 0;
        for (int edge = nearest; edge < mesh.endEdge(polygon); edge++) {
            double alongX = mesh.x(mesh.next(edge)) - mesh.x(edge);
            double alongZ = mesh.z(mesh.next(edge)) - mesh.z(edge);
            double share = Exact.nearestShare(alongX, alongZ, x - mesh.x(edge), z - mesh.z(edge));
            double distance = Exact.length(mesh.x(edge) + share * alongX - x, mesh.z(edge) + share * alongZ - z);
            if (distance < least) {
                least = distance;
                nearest = edge;
                at = share;
            }
        }
        return onEdge(nearest, at);
    }

    /** A point of an edge's polygon that is within two raw steps of a share of the edge, or else the nearer end. */
    public Spot onEdge(int edge, double share) {
        PolygonMesh mesh = mesh();
        int polygon = mesh.polygonOf(edge);
        int x = (int) Math.round(mesh.x(edge) + share * (mesh.x(mesh.next(edge)) - mesh.x(edge)));
        int z = (int) Math.round(mesh.z(edge) + share * (mesh.z(mesh.next(edge)) - mesh.z(edge)));
        for (int i = 0; i < 9; i++) {
            int nearX = x + (i + 1) % 3 - 1;
            int nearZ = z + (i / 3 + 1) % 3 - 1;
            if (mesh.contains(polygon, nearX, nearZ)) {
                return new Spot(polygon, nearX, mesh.height(polygon, nearX, nearZ), nearZ);
            }
        }
        int end = share < 0.5 ? edge : mesh.next(edge);
        return new Spot(polygon, mesh.x(end), mesh.y(end), mesh.z(end));
    }

    public boolean isOpen(Spot spot) {
        return ground.cost(spot.polygon()) != Ground.BLOCKED
                && ground.isFree(spot.polygon(), spot.x(), spot.z(), spot.x(), spot.z());
    }

    private void offerIfFree(Spot spot, Consumer<Spot> found) {
        if (isOpen(spot)) {
            found.accept(spot);
        }
    }

    /** The nearest share of a segment that is inside a polygon. */
    private double within(int polygon, double fromX, double fromZ, double alongX, double alongZ, double share) {
        PolygonMesh mesh = mesh();
        double kept = share;
        for (int edge = mesh.firstEdge(polygon); edge < mesh.endEdge(polygon); edge++) {
            double edgeX = mesh.x(mesh.next(edge)) - mesh.x(edge);
            double edgeZ = mesh.z(mesh.next(edge)) - mesh.z(edge);
            double depth = edgeX * (fromZ - mesh.z(edge)) - edgeZ * (fromX - mesh.x(edge));
            double inwards = edgeX * alongZ - edgeZ * alongX;
            kept = depth + kept * inwards < 0 && inwards != 0 ? Math.clamp(-depth / inwards, 0, 1) : kept;
        }
        return kept;
    }

    private PolygonMesh mesh() {
        return ground.mesh;
    }

    private static double share(Rng random) {
        return (random.nextLong() >>> 11) * 0x1p-53;
    }

    /** The best spot so far. */
    private static final class Nearest {
        final Vec3 point;
        final double heightWeight;
        final int x;
        final int z;
        double least = Double.POSITIVE_INFINITY;

        @Nullable
        Spot spot;

        Nearest(Vec3 point, double heightWeight) {
            this.point = point;
            this.heightWeight = heightWeight;
            x = Exact.clamp(point.rawX());
            z = Exact.clamp(point.rawZ());
        }

        double offer(Spot other) {
            double square = remoteness(other, point, heightWeight);
            if (square < least) {
                least = square;
                spot = other;
            }
            return least;
        }
    }
}
