package dev.shoal.navmesh.build;

import dev.shoal.math.Vec3;
import java.util.List;

/**
 * A polygon on its way into a mesh. It lies to the left of its edges.
 *
 * @param source which of the given polygons it is, or is a piece of
 */
record Face(List<Vec3> corners, int area, int source) {
    Vec3 corner(int index) {
        return corners.get(Math.floorMod(index, corners.size()));
    }

    Face with(List<Vec3> others) {
        return new Face(others, area, source);
    }
}
