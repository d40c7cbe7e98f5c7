package dev.shoal.navmesh;

import dev.shoal.math.Vec3;
import dev.shoal.schema.Component;
import java.util.List;

/**
 * Takes an {@link Agent} to a goal on the mesh. Write the goal to change it. The step asks for routes, follows them, and writes the other fields.
 *
 * @param ahead the points that are left, the next one last
 * @param planned the goal of the last request
 * @param reaches whether the route leads all the way
 * @param returns whether it walks back when others push it from its goal. One that shares the goal with others does not.
 * @param replans whether a route is to be asked for, or has been and has not come
 */
@Component
public record Journey(
        Vec3 goal,
        Status status,
        List<Waypoint> ahead,
        Vec3 planned,
        boolean reaches,
        boolean returns,
        boolean replans) {
    /** What the agent does, or why it does not move. */
    public enum Status {
        /** It has no route yet. */
        WAITING_FOR_ROUTE,
        /** It follows its route. */
        MOVING,
        /** Other agents are in its way. {@link Agent#blocker} names one. */
        HELD_UP,
        /** It goes along the link of its next point, in a straight line at its speed. */
        ON_LINK,
        /** It is at the goal, or beside others that have arrived there. */
        ARRIVED,
        /** It is as near as it can get to a goal that is cut off or off the mesh. It tries again when the terrain changes. */
        UNREACHABLE
    }

    /** One that has not begun. */
    public static Journey to(Vec3 goal) {
        return new Journey(goal, Status.WAITING_FOR_ROUTE, List.of(), goal, false, false, true);
    }
}
