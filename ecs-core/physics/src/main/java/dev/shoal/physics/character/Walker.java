package dev.shoal.physics.character;

import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.physics.scene.Tolerances;
import dev.shoal.world.Entity;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One character's move in one tick, by collide and slide (Fauerby, "Improved Collision detection and Response", 2003). On the ground it follows
 * slopes at its full horizontal speed, takes steps, and snaps down. A slope that is too steep is a wall to it.
 */
public final class Walker {
    private static final int MAX_SURFACES = 4;

    /** Ground that is no further below counts as reached. */
    private static final Fix REACHED = Feeler.HOVER.times(8);

    private final Feeler<?> feeler;
    private final Gait gait;
    private final List<Surface> obstacles = new ArrayList<>();
    private Vec3 at;
    private @Nullable Surface ground;

    public Walker(Feeler<?> feeler, Vec3 at) {
        this.feeler = feeler;
        this.at = at;
        gait = feeler.gait;
    }

    public Vec3 at() {
        return at;
    }

    public @Nullable Surface ground() {
        return ground;
    }

    /** The walls, ceilings and steep slopes that it has met. */
    public List<Surface> obstacles() {
        return obstacles;
    }

    /** Follows the move of its ground, which has happened already. */
    public void ride(Entity platform, Vec3 move) {
        at = feeler.isClear(at, move, platform) ? at.plus(move) : feeler.slide(at, move);
    }

    /** Makes a tick's move, and returns the velocity that it had. In the air, that has gained so much by gravity. */
    public Vec3 walk(Vec3 wanted, Vec3 gain, Vec3 drift, Fix seconds) {
        Vec3 velocity = wanted.clampLength(Fix.nearest(Tolerances.MAX_SPEED));
        begin(velocity.rawY() <= 0);
        velocity = ground == null ? velocity.plus(gain) : velocity;
        move(velocity.plus(drift).times(seconds));
        return velocity;
    }

    /** Leaves what has moved into it, and looks whether it stands. */
    private void begin(boolean mayStand) {
        at = feeler.board(feeler.escape(at));
        ground = mayStand ? feeler.ground(at, REACHED) : null;
    }

    private void move(Vec3 motion) {
        boolean rises = ground == null && motion.rawY() > 0;
        Vec3 left = ground == null ? motion : alongGround(motion, ground.normal());
        for (int i = 0; i < MAX_SURFACES && !left.equals(Vec3.ZERO); i++) {
            Surface met = feeler.cast(at, left, !rises);
            if (met == null || feeler.passes(met, left) || (!gait.isWalkable(met.normal()) && onlyGrazes(left))) {
                break;
            }
            left = left.minus(met.stop().minus(at));
            boolean lands = gait.isWalkable(met.normal());
            at = feeler.slide(at, met.stop().minus(at).plus(lands ? Feeler.LIFT : Vec3.ZERO));
            if (lands) {
                ground = met;
                rises = false;
                left = alongGround(left, met.normal());
            } else if (stepUp(left.withY(Fix.ZERO))) {
                left = Vec3.ZERO;
            } else {
                obstacles.add(met);
                left = deflect(left, met.normal());
            }
        }
        at = feeler.slide(at, left);
        ground = rises ? null : feeler.ground(at, ground == null ? REACHED : REACHED.plus(gait.snapDistance()));
        if (ground != null) {
            Fix height = at.y().minus(ground.stop().y());
            if (height.isGreaterThan(REACHED.dividedBy(2)) || height.isLessThan(Feeler.HOVER.dividedBy(4))) {
                at = feeler.slide(at, Feeler.up(Feeler.HOVER.minus(height)));
            }
        }
    }

    /** What is left of a velocity that meets an obstacle. A steep slope leaves the fall, so that a character slides down it ever faster. */
    public Vec3 stopAt(Vec3 velocity, Vec3 normal) {
        return isSteep(normal) ? without(velocity, away(normal)) : deflect(velocity, normal);
    }

    /** What is left of a move that meets an obstacle. No obstacle turns a horizontal move into a climb. */
    private Vec3 deflect(Vec3 motion, Vec3 normal) {
        if (ground != null) {
            return away(normal).equals(Vec3.ZERO)
                    ? Vec3.ZERO
                    : alongGround(without(motion, away(normal)), ground.normal());
        }
        return without(isSteep(normal) ? without(motion, away(normal)) : motion, normal);
    }

    private boolean isSteep(Vec3 normal) {
        return normal.rawY() >= 0 && !gait.isWalkable(normal);
    }

    private static Vec3 away(Vec3 normal) {
        return normal.withY(Fix.ZERO).normalise();
    }

    /** Without the part that goes against a normal. */
    private static Vec3 without(Vec3 motion, Vec3 normal) {
        return motion.minus(normal.times(motion.dot(normal).min(Fix.ZERO)));
    }

    /** Whether a slide gets all the way, as it does under a ceiling that a round head just touches. */
    private boolean onlyGrazes(Vec3 motion) {
        return motion.length().isGreaterThan(REACHED)
                && feeler.slide(at, motion).distance(at.plus(motion)).isLessThan(Feeler.HOVER.times(2));
    }

    /** Tries going up, forwards and down again. */
    private boolean stepUp(Vec3 forwards) {
        if (ground == null || gait.stepHeight().signum() <= 0) {
            return false;
        }
        Vec3 raised = feeler.slide(at, Feeler.up(gait.stepHeight().plus(Feeler.HOVER)));
        Surface blocker = feeler.cast(raised, forwards, false);
        Vec3 way = blocker == null ? forwards : blocker.stop().minus(raised);
        if (way.length().isLessThan(Feeler.HOVER.times(2))) {
            return false;
        }
        Vec3 ahead = feeler.slide(raised, way);
        Surface landing = feeler.ground(ahead, ahead.y().minus(at.y()).plus(REACHED));
        Fix base = at.y().plus(gait.soleY()).max(ground.point().y());
        if (landing == null
                || landing.point()
                        .y()
                        .minus(base)
                        .isGreaterThan(gait.stepHeight().plus(Feeler.HOVER))) {
            return false;
        }
        at = landing.stop().plus(Feeler.LIFT);
        ground = landing;
        return true;
    }

    /** A move with the same horizontal part, in the plane of the ground. */
    private static Vec3 alongGround(Vec3 motion, Vec3 normal) {
        Vec3 level = motion.withY(Fix.ZERO);
        return level.withY(level.dot(normal).negate().dividedBy(normal.y()));
    }
}
