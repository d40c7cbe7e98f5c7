package dev.shoal.navmesh;

import dev.shoal.extension.Provided;
import dev.shoal.math.Rng;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import dev.shoal.navmesh.ground.Ground;
import java.util.List;

/**
 * The navigation mesh as it is now, to read. An area has a cost from 1 to {@link #MAX_COST}, or is {@link #BLOCKED}. Obstacles and links are as they were when the system
 * began. A point may be above or below the surface, and means the nearest floor. Each method throws {@link IllegalStateException} until {@link MeshNavigation#reset}.
 */
@Provided(by = Navigator.class)
public interface MeshTerrain {
    /** The cost of an area that cannot be entered. */
    int BLOCKED = Ground.BLOCKED;

    /** The cost of the dearest open area. */
    int MAX_COST = 255;

    /** The names of the mesh's areas. */
    List<String> areas();

    /** What a unit of way costs in an area. Throws {@link IllegalArgumentException} if the mesh has none of this name. */
    int cost(String area);

    /** Whether an agent can stand there. */
    boolean fits(Vec3 at);

    /** The nearest point where an agent can stand, or the point itself if all is closed. A difference in height counts a quarter. */
    Vec3 nearest(Vec3 point);

    /** The point of each floor at an x and a z, from the lowest up, whether it is open or not. */
    List<Vec3> floors(Vec2 place);

    /** Whether an agent can go along the surface from one point to another, in a straight line as it is seen from above. */
    boolean isClear(Vec3 from, Vec3 to);

    /** How far such a line gets. It begins at the point that is {@link #nearest} to the first. */
    Vec3 castRay(Vec3 from, Vec3 to);

    /** A point where an agent can stand. Each is as likely as any other, and it may be cut off. */
    Vec3 randomPoint(Rng random);
}
