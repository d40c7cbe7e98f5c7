package dev.shoal.navmesh.ground;

import dev.shoal.math.Vec3;
import dev.shoal.navmesh.mesh.Exact;

/** A point of a polygon, in raw coordinates. */
public record Spot(int polygon, int x, int y, int z) {
    public Vec3 toVec3() {
        return new Vec3(x, y, z);
    }

    /** In the plane. */
    public double distanceTo(long otherX, long otherZ) {
        return Exact.length((double) (x - otherX), (double) (z - otherZ));
    }
}
