package dev.shoal.navmesh;

import dev.shoal.extension.Provided;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.world.Entity;
import java.util.List;

/** The way across a navigation mesh. Where all areas cost the same it is the shortest at any angle, as it is seen from above. It is an immutable value. */
@Provided(by = Navigator.class, inInbox = true)
public interface MeshRoute {
    /** The entity that was given with the request. */
    Entity asker();

    /** As it was asked for. */
    Vec3 goal();

    /** If not, it ends at the point nearest to the goal that can be reached: of equally near ones, the cheapest to reach. */
    boolean reachesGoal();

    /** Each stretch's length times the cost of its area, and the costs of its links. */
    Fix cost();

    /** The first point, each at which it turns or takes a link, and the last. The first is the nearest to the start where an agent can stand. There are none if all is closed. */
    List<Waypoint> turns();
}
