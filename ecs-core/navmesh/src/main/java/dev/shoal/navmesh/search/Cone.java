package dev.shoal.navmesh.search;

import dev.shoal.navmesh.ground.Footprint;
import dev.shoal.navmesh.ground.Spot;
import dev.shoal.navmesh.mesh.Exact;
import dev.shoal.navmesh.mesh.PolygonMesh;

/** The directions from a root that lie between two, which count too. It is narrower than half a turn, unless it is {@link #ALL}. */
record Cone(int rightX, int rightZ, int leftX, int leftZ) {
    static final Cone ALL = new Cone(0, 0, 0, 0);

    boolean holds(long x, long z) {
        return Exact.cross(rightX, rightZ, x, z) >= 0 && Exact.cross(x, z, leftX, leftZ) >= 0;
    }

    boolean holdsStrictly(long x, long z) {
        return Exact.cross(rightX, rightZ, x, z) > 0 && Exact.cross(x, z, leftX, leftZ) > 0;
    }

    /** Whether an obstacle stands between a root and an edge, along the middle of the cone. */
    boolean isShadowed(Spot root, Footprint footprint, PolygonMesh mesh, int edge) {
        double right = Exact.length(rightX, rightZ);
        double left = Exact.length(leftX, leftZ);
        double x = rightX / right + leftX / left;
        double z = rightZ / right + leftZ / left;
        double closing = (mesh.z(mesh.next(edge)) - mesh.z(edge)) * x - (mesh.x(mesh.next(edge)) - mesh.x(edge)) * z;
        return footprint.entry(root.x(), root.z(), x, z) * closing < (double) mesh.side(edge, root.x(), root.z());
    }

    /** The length of the shortest way from a root through this cone's part of an edge to a goal. A goal on the root's side is mirrored in the edge. */
    double lengthThrough(Spot root, PolygonMesh mesh, int edge, Spot goal) {
        double alongX = mesh.x(mesh.next(edge)) - mesh.x(edge);
        double alongZ = mesh.z(mesh.next(edge)) - mesh.z(edge);
        double mirror =
                2 * (double) Math.max(0, mesh.side(edge, goal.x(), goal.z())) / (alongX * alongX + alongZ * alongZ);
        double x = goal.x() - root.x() + mirror * alongZ;
        double z = goal.z() - root.z() - mirror * alongX;
        boolean isRight = rightX * z < rightZ * x;
        if (!isRight && x * leftZ >= z * leftX) {
            return Exact.length(x, z);
        }
        double rayX = isRight ? rightX : leftX;
        double rayZ = isRight ? rightZ : leftZ;
        double reach = (double) mesh.side(edge, root.x(), root.z())
                / (double) Exact.cross((long) rayX, (long) rayZ, (long) alongX, (long) alongZ);
        return reach * Exact.length(rayX, rayZ) + Exact.length(x - reach * rayX, z - reach * rayZ);
    }
}
