package dev.shoal.navmesh.crowd;

import dev.shoal.navmesh.ground.Footprint;
import dev.shoal.navmesh.ground.Ground;
import dev.shoal.navmesh.ground.Spot;
import dev.shoal.navmesh.mesh.Exact;
import dev.shoal.navmesh.mesh.PolygonMesh;

/** Keeps an agent's velocity from leading through a wall or an obstacle within a tick, so that it dodges along them. */
final class Walls {

    private Walls() {}

    static void add(Ground ground, Spot at, double speed, double seconds, HalfPlanes planes) {
        PolygonMesh mesh = ground.mesh;
        for (int edge = mesh.firstEdge(at.polygon()); edge < mesh.endEdge(at.polygon()); edge++) {
            if (ground.costBeyond(edge) == Ground.BLOCKED && ground.cost(at.polygon()) != Ground.BLOCKED) {
                add(
                        at.x() - mesh.x(edge),
                        at.z() - mesh.z(edge),
                        mesh.x(mesh.next(edge)) - mesh.x(edge),
                        mesh.z(mesh.next(edge)) - mesh.z(edge),
                        speed,
                        seconds,
                        planes);
            }
        }
        for (Footprint footprint : ground.footprints(at.polygon())) {
            addObstacle(footprint, at, speed, seconds, planes);
        }
    }

    /** An agent that is inside is not held. */
    private static void addObstacle(Footprint footprint, Spot at, double speed, double seconds, HalfPlanes planes) {

        for (int corner = 0; corner < footprint.xs.length; corner++) {
            int next = footprint.next(corner);
            if (footprint.side(corner, at.x(), at.z()) <= 0) {
                add(
                        at.x() - footprint.xs[next],
                        at.z() - footprint.zs[next],
                        footprint.xs[corner] - footprint.xs[next],
                        footprint.zs[corner] - footprint.zs[next],
                        speed,
                        seconds,
                        planes);
            }
        }
    }

    /** Takes the agent and a wall's end, both from the wall's start. The agent is to its left, and is held only while it is beside the wall. */
    private static void add(
            double x, double z, double alongX, double alongZ, double speed, double seconds, HalfPlanes planes) {
        double share = Exact.nearestShare(alongX, alongZ, x, z);
        double length = Exact.length(alongX, alongZ);
        double most = (alongX * z - alongZ * x) / length / Exact.ONE / seconds;
        if (share > 0 && share < 1 && most < speed) {
            planes.add(alongZ / length, -alongX / length, most);
        }
    }
}
