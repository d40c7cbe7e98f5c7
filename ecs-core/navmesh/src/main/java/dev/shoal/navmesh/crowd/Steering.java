package dev.shoal.navmesh.crowd;

import static java.util.Objects.requireNonNull;

import dev.shoal.math.Vec3;
import dev.shoal.navmesh.ground.Ground;
import dev.shoal.navmesh.ground.Spot;
import dev.shoal.navmesh.ground.Walk;
import dev.shoal.navmesh.mesh.Exact;
import org.jspecify.annotations.Nullable;

/**
 * Chooses one agent's velocity, by Optimal Reciprocal Collision Avoidance (van den Berg, Guy, Lin and Manocha, 2011). An instance serves one thread.
 *
 * <p>In a dense crowd ORCA's half-planes leave no room, and agents would overlap. So each first keeps to its half of every gap, as in a buffered Voronoi cell (Zhou and others, 2017), which
 * always leaves room. ORCA also stands still in a door. So an agent that is held up veers right and gains <i>rank</i>. Those in its way inherit that, and give way or press on for it, as in
 * priority inheritance (Okumura and others, 2019).
 */
final class Steering {
    /** An agent is held up while it makes less than this share of the way that it wishes. */
    private static final double PROGRESS = 0.3;

    /** After so long it has a rank, and after twice as long it veers most. */
    static final int PATIENCE_MILLIS = 600;

    private static final int MAX_BLOCKED_MILLIS = 1 << 20;

    /** The tangents of the least and the most angle by which it veers. The least breaks the symmetry of two that meet head on. */
    private static final double LEAST_VEER = 0.01;

    private static final double MOST_VEER = 1;

    /** Agents touch if their gap is below this share of their radii. */
    private static final double TOUCHING = 0.25;

    /** Below this share of their radii an overlap is rounding. */
    private static final double ROUNDING = 0.005;

    /** A rank has a priority, how early the agent was held up, and an entity, and below those room to fall by one with each agent that passes it on. */
    private static final int HANDS_BITS = 5;

    /** An entity's place on a circle is its remainder by this prime, in radians. */
    private static final int ENTITY_ANGLES = 65_521;

    private final Crowd crowd;
    private final HalfPlanes planes = new HalfPlanes();
    private int[] near = {};
    private double[] squares = {};
    private int count;
    private @Nullable Walk walk;

    /** Of the agent that is being steered. */
    private double pushX;

    private double pushZ;
    private long rank;
    private long blocker;
    private boolean givesWay;

    /** Of the last neighbour that was measured: the direction to it, and the gap. */
    private double towardsX;

    private double towardsZ;
    private double gap;

    Steering(Crowd crowd) {
        this.crowd = crowd;
    }

    void steer(CrowdAgent self) {
        if (near.length != crowd.mostNeighbours) {
            near = new int[crowd.mostNeighbours];
            squares = new double[near.length];
        }
        Spot from = self.offMesh ? null : locate(self);
        count = self.offMesh ? 0 : crowd.neighbours.find(self, crowd.reach, crowd.rawHeight, near, squares);
        choosePush(self);
        planes.begin(pushX, pushZ, self.offMesh ? 0 : self.speed);
        if (from != null) {
            Walls.add(requireNonNull(walk).ground, from, self, crowd.seconds, planes);
        }
        for (int i = 0; i < count; i++) {
            measure(self, crowd.member(near[i]));
            if (gap < 2 * self.speed * crowd.seconds) {
                planes.add(towardsX, towardsZ, Math.max(0, gap) / 2 / crowd.seconds);
            }
        }
        int firm = planes.size();
        for (int i = 0; i < count; i++) {
            avoid(self, crowd.member(near[i]));
        }
        move(self, from, firm);
    }

    /** Null without a mesh. An agent that the game has moved out of its polygon is put on the nearest point. */
    private @Nullable Spot locate(CrowdAgent self) {
        Ground ground = crowd.ground;
        if (ground == null) {
            return null;
        }
        walk = walk != null && walk.ground.equals(ground) ? walk : new Walk(ground);
        int polygon = self.polygon;
        boolean isThere = polygon >= 0
                && polygon < ground.mesh.count()
                && ground.mesh.contains(polygon, self.rawX, self.rawZ)
                && Math.abs(ground.mesh.height(polygon, self.rawX, self.rawZ) - self.rawY)
                        < ground.mesh.data.height() * 0.75;
        return isThere
                ? new Spot(polygon, self.rawX, self.rawY, self.rawZ)
                : ground.anchor(new Vec3(self.rawX, self.rawY, self.rawZ));
    }

    /** Sets the velocity that it prefers, its rank, and who is in its way. */
    private void choosePush(CrowdAgent self) {
        double wish = Exact.length(self.wishX, self.wishZ);
        // Where only a wall holds it up, veering would keep it from the corner that it must round.
        double veer = count == 0 || (self.blockedMillis > 0 && !hasAnyAhead(self))
                ? 0
                : LEAST_VEER + MOST_VEER * Math.min(1, self.blockedMillis / 2.0 / PATIENCE_MILLIS);
        double scale = 1 / Math.sqrt(1 + veer * veer);
        pushX = scale * (self.wishX - veer * self.wishZ);
        pushZ = scale * (self.wishZ + veer * self.wishX);
        long seniority = (self.blockedMillis - crowd.clockMillis) & (1 << 26) - 1;
        boolean hasRank = wish > 0 && self.blockedMillis > PATIENCE_MILLIS;
        rank = ((long) self.priority << 46)
                + (hasRank ? (((seniority << 14) | (self.entity & 0x3FFF)) + 1) << HANDS_BITS : 0);
        blocker = 0;
        givesWay = false;
        double partingX = 0;
        double partingZ = 0;
        for (int i = 0; i < count; i++) {
            CrowdAgent other = crowd.member(near[i]);
            measure(self, other);
            boolean touches = gap < TOUCHING * (self.radius + other.radius) + self.speed * crowd.seconds;
            blocker = blocker == 0 && isAhead(self) ? other.entity : blocker;
            if (touches && other.rank > rank + 1 && canPassOn(other.rank) && isPressedBy(other)) {
                rank = other.rank - 1;
                giveWay(self, other, wish);
            }
            if (gap < -ROUNDING * (self.radius + other.radius)) {
                partingX += towardsX * gap / 2 / crowd.seconds;
                partingZ += towardsZ * gap / 2 / crowd.seconds;
            }
        }
        pushX += partingX;
        pushZ += partingZ;
    }

    private boolean hasAnyAhead(CrowdAgent self) {
        for (int i = 0; i < count; i++) {
            measure(self, crowd.member(near[i]));
            if (isAhead(self)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the last neighbour that was measured is in an agent's way. */
    private boolean isAhead(CrowdAgent self) {
        return gap < 2 * self.radius && self.wishX * towardsX + self.wishZ * towardsZ > 0;
    }

    /** Walls may turn a push aside, so the agent whose own rank it is needs room at its sides too. */
    private boolean isPressedBy(CrowdAgent other) {
        boolean isOwn = (other.rank & (1 << HANDS_BITS) - 1) == 0;
        double x = isOwn ? other.wishX : other.pushX;
        double z = isOwn ? other.wishZ : other.pushZ;
        return x * towardsX + z * towardsZ < (isOwn ? PROGRESS : 0) * Exact.length(x, z) && (x != 0 || z != 0);
    }

    /** A rank has gone through its last hands when its lowest bits have fallen to one. */
    private static boolean canPassOn(long rank) {
        return (rank & (1 << HANDS_BITS) - 1) != 1;
    }

    /** It keeps a wish that leads away already. Otherwise it backs off, and to the side that it is on. While that does not help, it tries the other side now and then. */
    private void giveWay(CrowdAgent self, CrowdAgent other, double wish) {
        if (self.wishX * towardsX + self.wishZ * towardsZ < -PROGRESS * wish) {
            pushX = self.wishX;
            pushZ = self.wishZ;
            return;
        }
        givesWay = true;
        boolean triesOther = crowd.clockMillis / PATIENCE_MILLIS % 3 == 0;
        double aside = (other.pushX * towardsZ > other.pushZ * towardsX) != triesOther ? -0.6 : 0.6;
        pushX = self.speed * (-0.8 * towardsX + aside * towardsZ);
        pushZ = self.speed * (-0.8 * towardsZ - aside * towardsX);
    }

    /** Agents on one spot count as standing on a tiny circle, so that each has a way out. */
    private void measure(CrowdAgent self, CrowdAgent other) {
        double x = other.x - self.x;
        double z = other.z - self.z;
        gap = Exact.length(x, z) - self.radius - other.radius;
        if (x == 0 && z == 0) {
            x = StrictMath.cos((double) (other.entity % ENTITY_ANGLES))
                    - StrictMath.cos((double) (self.entity % ENTITY_ANGLES))
                    + (other.entity > self.entity ? 1e-9 : -1e-9);
            z = StrictMath.sin((double) (other.entity % ENTITY_ANGLES))
                    - StrictMath.sin((double) (self.entity % ENTITY_ANGLES));
        }
        towardsX = x / Exact.length(x, z);
        towardsZ = z / Exact.length(x, z);
    }

    /** Adds the half-plane that keeps the pair's relative velocity out of their velocity obstacle. The lower rank takes all of the change. */
    private void avoid(CrowdAgent self, CrowdAgent other) {
        measure(self, other);
        double radii = self.radius + other.radius;
        double share = other.rank == self.rank ? 0.5 : other.rank > self.rank ? 1 : 0;
        if (share == 0 || gap <= 0) {
            return;
        }
        // The relative velocity, along the line to the other and to the left of it, from the centre of the circle that
        // cuts the cone off.
        double distance = gap + radii;
        double along = (self.velocityX - other.velocityX) * towardsX + (self.velocityZ - other.velocityZ) * towardsZ;
        double across = (self.velocityZ - other.velocityZ) * towardsX - (self.velocityX - other.velocityX) * towardsZ;
        double beyond = along - distance / crowd.horizon;
        double offCentre = Exact.length(beyond, across);
        double sine = radii / distance;
        boolean isAtTheCap = -beyond > sine * offCentre;
        double inAlong = isAtTheCap ? -beyond / offCentre : sine;
        double inAcross = isAtTheCap ? -across / offCentre : (across >= 0 ? -1 : 1) * Math.sqrt(1 - sine * sine);
        double depth = isAtTheCap ? radii / crowd.horizon - offCentre : along * inAlong + across * inAcross;
        double normalX = inAlong * towardsX - inAcross * towardsZ;
        double normalZ = inAlong * towardsZ + inAcross * towardsX;
        planes.add(normalX, normalZ, self.velocityX * normalX + self.velocityZ * normalZ - share * depth);
    }

    /** The first {@code firm} half-planes are those of walls and gaps. */
    private void move(CrowdAgent self, @Nullable Spot from, int firm) {
        int startX = from == null ? self.rawX : from.x();
        int startZ = from == null ? self.rawZ : from.z();
        int x = Exact.clamp(startX + Math.round(planes.x * crowd.seconds * Exact.ONE));
        int z = Exact.clamp(startZ + Math.round(planes.z * crowd.seconds * Exact.ONE));
        Spot to = from == null
                ? new Spot(-1, x, self.rawY, z)
                : requireNonNull(walk).slide(from, x, z);
        if (from != null
                && !planes.allows(
                        (to.x() - startX) / Exact.ONE / crowd.seconds,
                        (to.z() - startZ) / Exact.ONE / crowd.seconds,
                        firm,
                        ROUNDING * self.radius / crowd.seconds)) {
            // A wall has turned it towards another agent.
            to = from;
        }
        double velocityX = (to.x() - startX) / Exact.ONE / crowd.seconds;
        double velocityZ = (to.z() - startZ) / Exact.ONE / crowd.seconds;
        double wish = Exact.length(self.wishX, self.wishZ);
        boolean isHeldUp =
                velocityX * self.wishX + velocityZ * self.wishZ < PROGRESS * wish * Math.min(wish, self.speed);

        long[] results = self.results;
        results[0] = to.x();
        results[1] = to.y();
        results[2] = to.z();
        results[3] = Math.round(velocityX * Exact.ONE);
        results[4] = Math.round(velocityZ * Exact.ONE);
        results[5] = isHeldUp ? blocker : 0;
        results[6] = wish == 0 || self.offMesh ? 0 : blockedMillis(self.blockedMillis, isHeldUp);
        results[7] = to.polygon();
        results[8] = rank;
        results[9] = Math.round(pushX * Exact.ONE);
        results[10] = Math.round(pushZ * Exact.ONE);
    }

    /** One that gives way loses its rank, and one that has another before it keeps it. Otherwise the two would take turns to push each other back. */
    private int blockedMillis(int before, boolean isHeldUp) {
        int millis = crowd.tickMillis;
        if (isHeldUp || (blocker != 0 && before > PATIENCE_MILLIS)) {
            return Math.min(before + millis, givesWay ? PATIENCE_MILLIS : MAX_BLOCKED_MILLIS);
        }
        return Math.max(0, Math.min(before - millis, (int) (before * (1 - crowd.seconds))));
    }
}
