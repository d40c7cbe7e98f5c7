package dev.shoal.physics.character;

import dev.shoal.collision.Hit;
import dev.shoal.collision.Hits;
import dev.shoal.collision.Shape;
import dev.shoal.collision.Space;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.world.Entity;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One character's queries of the space. */
public final class Feeler<V> {
    /** How far above its ground a character stays. It is what a slide keeps too, and gives up in a gap of just the shape's size. */
    static final Fix HOVER = Fix.ratio(1, 4096);

    static final Vec3 LIFT = up(HOVER);

    /** How far past an edge, and from how high, the surface behind the edge is looked for. */
    private static final Fix PAST_EDGE = Fix.ratio(1, 100);

    private static final Fix ABOVE_EDGE = Fix.ratio(1, 25);

    /** How far a shape is let fall to see whether it is wedged. */
    private static final Fix TRIAL_FALL = Fix.ratio(1, 16);

    /** A way out of an overlap that is so many times its depth leads around the obstacle. */
    private static final int DETOUR = 3;

    final Gait gait;

    private final Surroundings surroundings;

    /** All that blocks the character. */
    private final Space<V> space;

    /** The same without the characters that it overlaps. Each of two goes half the way out, where a slide would go all of it. */
    private Space<V> room;

    private final Axes<V> axes;
    private final Entity self;
    private final Shape<V> shape;

    /** Whether the shape has no room, as under a crate. It then bears the overlap, where a slide would jump out of it. */
    private boolean squeezed;

    public Feeler(Space<V> space, Surroundings surroundings, Axes<V> axes, Entity self, Shape<V> shape, Gait gait) {
        this.space = space.only(surroundings::blocks);
        this.surroundings = surroundings;
        room = this.space;
        this.axes = axes;
        this.self = self;
        this.shape = shape;
        this.gait = gait;
    }

    static Vec3 up(Fix height) {
        return Vec3.ZERO.withY(height);
    }

    /** Where the shape is once it has left what it overlaps, unless it is squeezed. */
    Vec3 escape(Vec3 from) {
        Vec3 free = slide(from, Vec3.ZERO);
        if (free.distance(from).isAtMost(HOVER.times(2))) {
            return free;
        }
        List<Entity> crowd = new ArrayList<>();
        for (Hit<V> hit : space.overlap(shape, axes.lower(from), gait.solids())) {
            if (surroundings.isCharacter(hit.entity())) {
                crowd.add(hit.entity());
            }
        }
        room = space.only(entity -> !crowd.contains(entity));
        free = slide(from, Vec3.ZERO);
        Fix way = free.distance(from);
        squeezed = way.isGreaterThan(HOVER.times(2))
                && (way.isGreaterThan(depth(from).times(DETOUR)) || depth(free).isGreaterThan(HOVER));
        Vec3 apart = axes.lift(space.only(crowd::contains).separation(self, shape, axes.lower(from), gait.solids()));
        return squeezed ? from : slide(free, apart);
    }

    /** Where the shape is once the one-way platforms that have just risen past its sole have picked it up. */
    Vec3 board(Vec3 from) {
        Vec3 at = from;
        for (Hit<V> hit : space.overlap(shape, axes.lower(from), gait.platforms())) {
            Fix rise = surroundings.rise(hit.entity());
            Surface top = rise.signum() > 0
                    ? first(
                            from.plus(up(rise.plus(HOVER.times(2)))),
                            up(rise.plus(HOVER.times(2)).negate()),
                            gait.platforms(),
                            true)
                    : null;
            at = top != null && top.stop().y().isGreaterThan(at.y())
                    ? slide(from, top.stop().minus(from).plus(LIFT))
                    : at;
        }
        return at;
    }

    /** Whether a slide passes a surface that a cast has met, as it does into a gap that the shape fits exactly. */
    boolean passes(Surface met, Vec3 motion) {
        Vec3 trial = motion.normalise().times(TRIAL_FALL);
        return !met.oneWay()
                && !squeezed
                && !surroundings.isCharacter(met.entity())
                && trial.dot(met.normal()).isLessThan(HOVER.times(-8))
                && slide(met.stop(), trial).distance(met.stop().plus(trial)).isLessThan(HOVER.times(2));
    }

    Vec3 slide(Vec3 from, Vec3 motion) {
        if (squeezed) {
            Surface met = first(from, motion, gait.solids(), false);
            return met == null ? from.plus(motion) : met.stop();
        }
        return axes.lift(room.slide(self, shape, axes.lower(from), axes.lower(motion), gait.solids()));
    }

    /** Whether a jump of the shape's origin crosses no solid but one. */
    boolean isClear(Vec3 from, Vec3 motion, Entity except) {
        for (Hit<V> hit : space.castRay(axes.lower(from), axes.lower(motion), gait.solids())) {
            if (!hit.entity().equals(except)) {
                return false;
            }
        }
        return true;
    }

    /** The first surface in the way of a move, or null. Of those that are met together, ground comes first. */
    @Nullable
    Surface cast(Vec3 from, Vec3 motion, boolean withPlatforms) {
        Surface solid = first(from, motion, gait.solids(), false);
        // Beginning a little higher tells a platform that the shape rests on from one that it is inside.
        Surface platform = withPlatforms && gait.platforms() != 0
                ? first(from.plus(LIFT), motion.minus(LIFT), gait.platforms(), true)
                : null;
        return platform == null
                        || (solid != null
                                && solid.stop()
                                        .distance(from)
                                        .isLessThan(platform.stop().distance(from)))
                ? solid
                : platform;
    }

    /** The ground within a depth below the shape, or null. A steep surface counts if it is the edge of ground, or if the shape is wedged there. */
    @Nullable
    Surface ground(Vec3 from, Fix depth) {
        Surface below = cast(from, up(depth.negate()), true);
        if (below == null || passes(below, Vec3.UNIT_Y.negate())) {
            return null;
        } else if (gait.isWalkable(below.normal())) {
            return below;
        }
        Vec3 behindEdge = normalBehind(below);
        if (gait.isWalkable(behindEdge)) {
            return below.withNormal(behindEdge);
        }
        boolean isWedged = slide(below.stop(), up(TRIAL_FALL.negate()))
                .distance(below.stop())
                .isLessThan(HOVER.times(8));
        return isWedged
                ? new Surface(below.entity(), below.stop().plus(up(gait.soleY())), Vec3.UNIT_Y, below.stop(), false)
                : null;
    }

    /** A round sole meets an edge with a tilted normal. This is that of the surface behind the edge, or zero if there is none as low as a step. */
    private Vec3 normalBehind(Surface edge) {
        Vec3 above = edge.point()
                .minus(edge.normal().withY(Fix.ZERO).normalise().times(PAST_EDGE))
                .plus(up(ABOVE_EDGE));
        Hits<V> hits = space.castRay(axes.lower(above), axes.lower(up(ABOVE_EDGE.times(-2))), gait.solids());
        boolean isLow =
                edge.point().y().minus(edge.stop().y()).minus(gait.soleY()).isAtMost(gait.stepHeight());
        return isLow && !hits.isEmpty() && hits.get(0).distance().signum() > 0
                ? axes.lift(hits.get(0).normal())
                : Vec3.ZERO;
    }

    private Fix depth(Vec3 at) {
        for (Hit<V> hit : room.overlap(shape, axes.lower(at), gait.solids())) {
            if (isSolid(hit, at)) {
                return hit.depth();
            }
        }
        return Fix.ZERO;
    }

    /** An overlap finds triggers too, and a sweep does not. */
    private boolean isSolid(Hit<V> overlapped, Vec3 at) {
        for (Hit<V> hit : space.sweep(
                shape,
                axes.lower(at),
                axes.lower(axes.lift(overlapped.normal()).negate().times(HOVER)),
                gait.solids())) {
            if (hit.entity().equals(overlapped.entity())) {
                return true;
            }
        }
        return false;
    }

    private @Nullable Surface first(Vec3 from, Vec3 motion, int mask, boolean oneWay) {
        Surface first = null;
        Fix distance = Fix.ZERO;
        for (Hit<V> hit : space.sweep(shape, axes.lower(from), axes.lower(motion), mask)) {
            Vec3 normal = axes.lift(hit.normal());
            boolean blocks = oneWay
                    ? hit.distance().signum() > 0 && gait.isWalkable(normal)
                    : hit.distance().signum() > 0 || normal.dot(motion).signum() < 0;
            if (!blocks) {
                continue;
            } else if (first != null
                    && (gait.isWalkable(first.normal())
                            || hit.distance().minus(distance).isGreaterThan(HOVER.times(8)))) {
                break;
            }
            if (first == null) {
                distance = hit.distance();
                first = new Surface(
                        hit.entity(),
                        axes.lift(hit.point()),
                        normal,
                        from.plus(motion.times(distance).dividedBy(motion.length())),
                        oneWay);
            } else if (isFall(motion) && gait.isWalkable(normal)) {
                first = new Surface(hit.entity(), axes.lift(hit.point()), normal, first.stop(), oneWay);
            }
        }
        return first;
    }

    private static boolean isFall(Vec3 motion) {
        return motion.rawX() == 0 && motion.rawZ() == 0 && motion.rawY() < 0;
    }
}
