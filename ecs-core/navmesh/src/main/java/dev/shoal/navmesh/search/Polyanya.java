package dev.shoal.navmesh.search;

import dev.shoal.math.Vec3;
import dev.shoal.navmesh.ground.Footprint;
import dev.shoal.navmesh.ground.Ground;
import dev.shoal.navmesh.ground.Marks;
import dev.shoal.navmesh.ground.Passage;
import dev.shoal.navmesh.ground.Spot;
import dev.shoal.navmesh.ground.Surveyor;
import dev.shoal.navmesh.mesh.Exact;
import dev.shoal.navmesh.mesh.PolygonMesh;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the shortest route at any angle (Cui, Harabor and Grastien, "Compromise-free Pathfinding on a Navigation Mesh", 2017). It is A* over <i>cones</i>: all that a root sees
 * through one edge. A cone is kept as the directions to two corners, and not as points of the edge, so every decision is exact. A corner that a cone grazes becomes a root for its shadow.
 *
 * <p>A cone ends where the cost changes, and points along that edge become roots. So routes are then good, and not the best. An instance serves one thread.
 */
final class Polyanya {
    /** In place of an edge, for a node that is a root which has not looked round yet, and for one that is the goal. */
    private static final int ARRIVAL = -1;

    private static final int GOAL = -2;

    /** In raw steps: a corner is taken again only for a way that is this much cheaper. */
    private static final double BETTER = 1e-3;

    /** An edge between two costs is crossed about once a unit, and in at most so many stretches. */
    private static final int MAX_STRETCHES = 8;

    /** The polygons whose obstacles and links it has read. */
    final Marks visited;

    private final Ground ground;
    private final PolygonMesh mesh;
    private final Surveyor surveyor;
    private final Frontier frontier = new Frontier();
    private final List<Root> roots = new ArrayList<>();
    /** The polygons that contain the goal. */
    private final Marks goals;

    /** Those, and each polygon from which a pocket that contains the goal is entered. */
    private final Marks goalHosts;

    /** The least cost at each corner of the mesh, for turns to each side, and at other points. */
    private final Marks reached;

    private final double[] cornerCosts;
    private final Map<Spot, Double> spotCosts = new HashMap<>();
    private Spot goal = new Spot(0, 0, 0, 0);

    /** Null unless it looks for the nearest point to this, in place of the goal. */
    private @Nullable Vec3 wanted;

    private @Nullable Root result;

    Polyanya(Ground ground) {
        this.ground = ground;
        mesh = ground.mesh;
        surveyor = new Surveyor(ground);
        visited = new Marks(mesh.count());
        goals = new Marks(mesh.count());
        goalHosts = new Marks(mesh.count());
        reached = new Marks(2 * mesh.edgeCount());
        cornerCosts = new double[2 * mesh.edgeCount()];
    }

    /** With {@code nearestTo} it searches all that can be reached, for the point that is nearest to that. */
    void begin(Spot start, Spot end, @Nullable Vec3 nearestTo) {
        goal = end;
        wanted = nearestTo;
        frontier.clear();
        roots.clear();
        reached.clear();
        spotCosts.clear();
        goals.clear();
        goalHosts.clear();
        mesh.containing(end.x(), end.y(), end.z(), polygon -> {
            goals.add(polygon);
            for (int host = polygon; host >= 0; host = mesh.pockets.host(host)) {
                goalHosts.add(host);
            }
        });
        Root first = new Root(start, 0, null, 0, -1);
        result = nearestTo == null ? null : first;
        arriveAt(first);
    }

    boolean isDone() {
        return frontier.isEmpty();
    }

    /** The end of the best route once it is done, or null if there is none. */
    @Nullable
    Root result() {
        return result;
    }

    /** Takes one node. */
    void step() {
        frontier.take();
        int number = frontier.root;
        Root root = roots.get(number);
        if (frontier.edge == GOAL) {
            result = root;
            frontier.clear();
        } else if (frontier.edge == ARRIVAL) {
            lookRound(number, root.spot());
        } else if (root.key() < 0 || root.cost() <= cornerCosts[root.key()]) {
            enter(number, frontier.edge, new Cone(frontier.rightX, frontier.rightZ, frontier.leftX, frontier.leftZ));
        }
    }

    private void lookRound(int number, Spot spot) {
        if (roots.get(number).cost() <= spotCosts.getOrDefault(spot, 0.0)) {
            mesh.containing(spot.x(), spot.y(), spot.z(), polygon -> {
                visited.add(polygon);
                if (ground.cost(polygon) != Ground.BLOCKED) {
                    spread(number, polygon, Cone.ALL, 0, 0);
                }
            });
        }
    }

    private void enter(int number, int edge, Cone cone) {
        Spot from = roots.get(number).spot();
        int next = mesh.next(edge);
        if (Exact.cross(mesh.x(edge) - from.x(), mesh.z(edge) - from.z(), cone.leftX(), cone.leftZ()) == 0) {
            turn(number, edge, true);
        }
        if (Exact.cross(mesh.x(next) - from.x(), mesh.z(next) - from.z(), cone.rightX(), cone.rightZ()) == 0) {
            turn(number, next, false);
        }
        spread(number, mesh.polygonOf(edge), cone, 0, 0);
    }

    /** Passes a cone on through each edge of a polygon that faces its root. A root at a corner leaves out what is to the right of a direction, unless that is zero. */
    private void spread(int number, int polygon, Cone cone, int sideX, int sideZ) {
        Spot from = roots.get(number).spot();
        visited.add(polygon);
        boolean mayStopOrTurn = wanted != null || goalHosts.has(polygon) || !ground.isPlain(polygon);
        if (mayStopOrTurn) {
            findTargets(roots.get(number), polygon, cone);
        }
        for (int portal = mesh.pockets.firstPortal(polygon), end = mesh.pockets.endPortal(polygon, mayStopOrTurn);
                portal < end;
                portal++) {
            int edge = mesh.pockets.edgeOf(portal);
            int rightX = mesh.x(edge) - from.x();
            int rightZ = mesh.z(edge) - from.z();
            int leftX = mesh.x(mesh.next(edge)) - from.x();
            int leftZ = mesh.z(mesh.next(edge)) - from.z();
            long facing = Exact.cross(rightX, rightZ, leftX, leftZ);
            if (facing == 0 && cone.holds(rightX, rightZ) && (long) rightX * leftX + (long) rightZ * leftZ > 0) {
                // The edge points at the root, so no cone enters it.
                boolean leftIsNearer = Math.abs((long) leftX) + Math.abs((long) leftZ)
                        < Math.abs((long) rightX) + Math.abs((long) rightZ);
                turn(number, leftIsNearer ? mesh.next(edge) : edge, leftIsNearer);
            } else if (facing == 0 && ground.costBeyond(edge) > ground.cost(polygon)) {
                // A route may run along the cheap side of an edge, and then cross it.
                leave(number, edge, cone);
            } else if (facing > 0 && isBeside(sideX, sideZ, rightX, rightZ, leftX, leftZ)) {
                boolean cutsRight = Exact.cross(cone.rightX(), cone.rightZ(), rightX, rightZ) < 0;
                boolean cutsLeft = Exact.cross(leftX, leftZ, cone.leftX(), cone.leftZ()) < 0;
                Cone part = new Cone(
                        cutsRight ? cone.rightX() : rightX,
                        cutsRight ? cone.rightZ() : rightZ,
                        cutsLeft ? cone.leftX() : leftX,
                        cutsLeft ? cone.leftZ() : leftZ);
                if (Exact.cross(part.rightX(), part.rightZ(), part.leftX(), part.leftZ()) > 0) {
                    leave(number, edge, part);
                }
            }
        }
    }

    /** Whether either end of an edge is to the left of a direction. */
    private static boolean isBeside(int x, int z, int rightX, int rightZ, int leftX, int leftZ) {
        return (x == 0 && z == 0) || Exact.cross(x, z, rightX, rightZ) > 0 || Exact.cross(x, z, leftX, leftZ) > 0;
    }

    /** Makes the start of an edge a root, if a wall or another cost begins there and casts a shadow to the given side. */
    private void turn(int number, int edge, boolean left) {
        int polygon = mesh.polygonOf(edge);
        int cost = ground.cost(polygon);
        int last = edge;
        for (int further = around(last, left, cost); further >= 0; further = around(last, left, cost)) {
            if (further == edge) {
                return;
            }
            last = further;
        }
        Root root = roots.get(number);
        int x = mesh.x(edge);
        int z = mesh.z(edge);
        int sign = left ? 1 : -1;
        int wayX = x - root.spot().x();
        int wayZ = z - root.spot().z();
        int wallEnd = left ? mesh.previous(last) : mesh.next(last);
        int key = 2 * last + (left ? 1 : 0);
        double total = root.cost() + cost * Exact.length(wayX, wayZ);
        if (sign * Exact.cross(wayX, wayZ, mesh.x(wallEnd) - x, mesh.z(wallEnd) - z) <= 0
                || (reached.has(key) && total > cornerCosts[key] - BETTER)
                || !ground.isFree(polygon, root.spot().x(), root.spot().z(), x, z)) {
            return;
        }
        reached.add(key);
        cornerCosts[key] = total;
        roots.add(new Root(new Spot(polygon, x, mesh.y(edge), z), total, root, 0, key));
        int corner = roots.size() - 1;
        Cone shadow = left ? new Cone(wayX, wayZ, 0, 0) : new Cone(0, 0, wayX, wayZ);
        for (int each = edge; each >= 0; each = around(each, left, cost)) {
            spread(corner, mesh.polygonOf(each), shadow, sign * wayX, sign * wayZ);
        }
    }

    /** The edge with the same start in the next polygon to one side, or -1 if that has another cost. */
    private int around(int edge, boolean left, int cost) {
        int crossed = left ? mesh.previous(edge) : edge;
        return ground.costBeyond(crossed) != cost ? -1 : left ? mesh.twin(crossed) : mesh.next(mesh.twin(crossed));
    }

    private void leave(int number, int edge, Cone cone) {
        int polygon = mesh.polygonOf(edge);
        int beyond = ground.costBeyond(edge);
        if (beyond == ground.cost(polygon)) {
            passObstacles(number, edge, cone, 0);
        } else if (beyond != Ground.BLOCKED) {
            double length =
                    Exact.length(mesh.x(mesh.next(edge)) - mesh.x(edge), mesh.z(mesh.next(edge)) - mesh.z(edge));
            int stretches = Math.clamp(Math.round(length / Exact.ONE), 2, MAX_STRETCHES);
            for (int i = 0; i <= stretches; i++) {
                Root crossing = reach(
                        roots.get(number), polygon, cone, surveyor.onEdge(mesh.twin(edge), (double) i / stretches));
                if (crossing != null) {
                    arriveAt(crossing);
                }
            }
        }
    }

    /** Takes the shadows of a polygon's obstacles, from one on, out of a cone. One that reaches into the next polygon waits, since it may stand behind something there. */
    private void passObstacles(int number, int edge, Cone cone, int first) {
        Spot from = roots.get(number).spot();
        int beyond = mesh.polygonOf(mesh.twin(edge));
        visited.add(beyond);
        List<Footprint> footprints = ground.footprints(mesh.polygonOf(edge));
        for (int i = first; i < footprints.size(); i++) {
            Footprint footprint = footprints.get(i);
            if (ground.footprints(beyond).contains(footprint)) {
                continue;
            }
            for (int corner = 0; corner < footprint.xs.length; corner++) {
                int x = footprint.xs[corner] - from.x();
                int z = footprint.zs[corner] - from.z();
                if (cone.holdsStrictly(x, z) && isTangent(footprint, corner, from)) {
                    passObstacles(number, edge, new Cone(cone.rightX(), cone.rightZ(), x, z), i);
                    passObstacles(number, edge, new Cone(x, z, cone.leftX(), cone.leftZ()), i);
                    return;
                }
            }
            if (cone.isShadowed(from, footprint, mesh, edge)) {
                return;
            }
        }
        frontier.add(
                roots.get(number).cost() + ground.leastCost() * cone.lengthThrough(from, mesh, edge, goal),
                number,
                mesh.twin(edge),
                cone.rightX(),
                cone.rightZ(),
                cone.leftX(),
                cone.leftZ());
    }

    private static boolean isTangent(Footprint footprint, int corner, Spot from) {
        return (footprint.side(footprint.previous(corner), from.x(), from.z()) > 0)
                != (footprint.side(corner, from.x(), from.z()) > 0);
    }

    /** Looks for the goal, the corners of obstacles and the starts of links in a polygon. */
    private void findTargets(Root root, int polygon, Cone cone) {
        Vec3 point = wanted;
        Root end = point == null && goals.has(polygon) ? reach(root, polygon, cone, goal) : null;
        if (end != null) {
            add(end, GOAL);
        } else if (point != null) {
            surveyor.candidates(
                    polygon,
                    Exact.clamp(point.rawX()),
                    Exact.clamp(point.rawZ()),
                    spot -> keepIfNearest(reach(root, polygon, cone, spot), point));
        }
        for (Footprint footprint : ground.footprints(polygon)) {
            for (int corner = 0; corner < footprint.xs.length; corner++) {
                int x = footprint.xs[corner];
                int z = footprint.zs[corner];
                Root turn = isTangent(footprint, corner, root.spot()) && mesh.contains(polygon, x, z)
                        ? reach(root, polygon, cone, new Spot(polygon, x, mesh.height(polygon, x, z), z))
                        : null;
                if (turn != null) {
                    arriveAt(turn);
                }
            }
        }
        for (Passage passage : ground.passages(polygon)) {
            Root start = reach(root, polygon, cone, passage.from());
            visited.add(passage.to().polygon());
            if (start != null && surveyor.isOpen(passage.to())) {
                arriveAt(new Root(
                        passage.to(), start.cost() + ground.leastCost() * passage.cost(), start, passage.entity(), -1));
            }
        }
    }

    /** A point of a polygon as the next of a route, or null if the root does not see it through the cone. */
    private @Nullable Root reach(Root root, int polygon, Cone cone, Spot spot) {
        Spot from = root.spot();
        return cone.holds(spot.x() - from.x(), spot.z() - from.z())
                        && ground.isFree(polygon, from.x(), from.z(), spot.x(), spot.z())
                ? root.then(spot, ground.cost(polygon), -1)
                : null;
    }

    /** Of points that are equally near, it takes the cheapest to reach. */
    private void keepIfNearest(@Nullable Root next, Vec3 point) {
        if (next != null && result != null) {
            double gain = Math.sqrt(Surveyor.remoteness(result.spot(), point))
                    - Math.sqrt(Surveyor.remoteness(next.spot(), point));
            result = gain > 2 || (gain >= -2 && next.cost() < result.cost() - BETTER) ? next : result;
        }
    }

    private void arriveAt(Root root) {
        if (root.cost() < spotCosts.getOrDefault(root.spot(), Double.POSITIVE_INFINITY) - BETTER) {
            spotCosts.put(root.spot(), root.cost());
            add(root, ARRIVAL);
        }
    }

    private void add(Root root, int kind) {
        roots.add(root);
        frontier.add(
                root.cost() + ground.leastCost() * root.spot().distanceTo(goal.x(), goal.z()),
                roots.size() - 1,
                kind,
                0,
                0,
                0,
                0);
    }
}
