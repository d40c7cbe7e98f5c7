package dev.shoal.spatial;

import static dev.shoal.spatial.Vectors.dot;

import dev.shoal.geometry.NarrowPhase;
import dev.shoal.raw.Raw;
import java.util.Arrays;

/** Finds the solids that a query shape meets on its way. Solids that are flush with each other act as one surface. */
final class Cast {
    private final QueryShape query;
    private final Neighbours near;
    private final double[] at = new double[3];
    private int mask;
    private boolean hasNeighbours;

    Cast(QueryShape query, Neighbours near) {
        this.query = query;
        this.near = near;
    }

    /** Adds the hits to a buffer. Revision 1 passes false for {@code joinSurfaces}, and so tests each solid alone. */
    void run(int layers, boolean joinSurfaces, HitBuffer into) {
        mask = layers;
        hasNeighbours = false;
        double length = Math.sqrt(Raw.squares(query.motion[0], query.motion[1], query.motion[2]));
        int count = query.gather(0, mask, true, true);
        boolean joins = joinSurfaces && count > 1;
        for (int found = 0; found < count; found++) {
            double share = query.cast(found, NarrowPhase.GAP, true);
            if (share >= 0 && query.isThin() && query.isSheet(found, query.narrowPhase.normal)) {
                share = faceTheMotion(length) ? share : -1;
            } else if (joins && share <= 0 && query.isThin()) {
                share = castFromSurface(found, share, length);
            } else if (joins && share >= 0 && !meetsSurface(found, share, length)) {
                share = -1;
            }
            if (share >= 0) {
                query.report(found, HitBuffer.raw(share * length), into);
            }
        }
    }

    /** A ray meets a triangle with the normal of a side, also at an edge. Returns false for one that runs along it. */
    private boolean faceTheMotion(double length) {
        double[] normal = query.narrowPhase.normal;
        double along = dot(normal, query.motion);
        Vectors.add(normal, normal, along > 0 ? -2 : 0);
        return Math.abs(along) > NarrowPhase.GAP * length;
    }

    /** Gives a hit the normal of its surface, and returns whether the motion really goes into that. */
    private boolean meetsSurface(int found, double share, double length) {
        int solid = findAmongNeighbours(found, share);
        if (solid < 0 || near.distance(solid) < -Neighbours.FLUSH) {
            return true;
        }
        double[] normal = near.surfaceNormal(solid, Neighbours.FLUSH);
        if (Arrays.equals(normal, near.ownNormal(solid))) {
            return true;
        }
        Vectors.set(query.narrowPhase.normal, normal);
        return -dot(normal, query.motion) > NarrowPhase.GAP * length;
    }

    /** A ray that starts on a seam could run along it and meet neither tile. One that starts in a seam is inside. */
    private double castFromSurface(int found, double share, double length) {
        int solid = findAmongNeighbours(found, 0);
        if (solid < 0 || Math.abs(near.distance(solid)) > NarrowPhase.GAP) {
            return share;
        }
        query.measure(found, Neighbours.FLUSH);
        double[] normal = query.narrowPhase.normal;
        Vectors.set(normal, near.surfaceNormal(solid, Neighbours.FLUSH));
        return -dot(normal, query.motion) > NarrowPhase.GAP * length || near.isPinched(normal) ? 0 : -1;
    }

    private int findAmongNeighbours(int found, double share) {
        Vectors.set(at, query.at);
        Vectors.add(at, query.motion, share);
        if (!hasNeighbours || !near.wereFoundAt(at)) {
            near.find(at, Neighbours.FLUSH, mask, 0);
            hasNeighbours = true;
        }
        return near.indexOf(query, found);
    }
}
