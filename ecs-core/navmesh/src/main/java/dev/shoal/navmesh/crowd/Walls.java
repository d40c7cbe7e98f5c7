package dev.shoal.navmesh.crowd;

import dev.shoal.navmesh.ground.Footprint;
import dev.shoal.navmesh.ground.Ground;
import dev.shoal.navmesh.ground.Spot;
import dev.shoal.navmesh.mesh.Exact;
import dev.shoal.navmesh.mesh.PolygonMesh;

/** Keeps an agent's velocity from leading through a wall or an obstacle within a tick, so that it dodges along them. */
final class Walls {

    private Walls() {}

    static void add(Ground ground, Spot at, CrowdAgent agent, double seconds, HalfPlanes planes) {
        PolygonMesh mesh = ground.mesh;
        for (int edge = mesh.firstEdge(at.polygon()); edge < mesh.endEdge(at.polygon()); edge++) {
            if (ground.costBeyond(edge) == Ground.BLOCKED && ground.cost(at.polygon()) != Ground.BLOCKED) {
                add(
                        at.x() - mesh.x(edge),
                        at.z() - mesh.z(edge),
                        mesh.x(mesh.next(edge)) - mesh.x(edge),
                        mesh.z(mesh.next(edge)) - mesh.z(edge),
                        agent.speed,
                        seconds,
                        planes);
            }
        }
        for (Footprint footprint : ground.footprints(at.polygon())) {
            addObstacle(footprint, at, agent, seconds, planes);
        }
    }

    /** An agent that could reach an obstacle stays outside one of its sides. At a corner, that is the side which suits it best. One that is inside is not held. */
    private static void addObstacle(Footprint footprint, Spot at, CrowdAgent agent, double seconds, HalfPlanes planes) {
        boolean isNear = false;
        double bestX = 0;
        double bestZ = 0;
        double bestMost = Double.NEGATIVE_INFINITY;
        for (int corner = 0; corner < footprint.xs.length; corner++) {
            long side = footprint.side(corner, at.x(), at.z());
            if (side > 0) {
                continue;
            }
            double alongX = footprint.xs[footprint.next(corner)] - footprint.xs[corner];
            double alongZ = footprint.zs[footprint.next(corner)] - footprint.zs[corner];
            double x = at.x() - footprint.xs[corner];
            double z = at.z() - footprint.zs[corner];
            double share = Exact.nearestShare(alongX, alongZ, x, z);
            isNear |= Exact.length(x - share * alongX, z - share * alongZ) < agent.speed * seconds * Exact.ONE;
            double length = Exact.length(alongX, alongZ);
            double most = (double) -side / length / Exact.ONE / seconds;
            if (most + (agent.wishX * alongZ - agent.wishZ * alongX) / length
                    > bestMost - agent.wishX * bestX - agent.wishZ * bestZ) {
                bestX = -alongZ / length;
                bestZ = alongX / length;
                bestMost = most;
            }
        }
        if (isNear) {
            planes.add(bestX, bestZ, bestMost);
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
