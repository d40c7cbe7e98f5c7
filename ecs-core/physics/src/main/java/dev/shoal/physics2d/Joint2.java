package dev.shoal.physics2d;

import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.physics.JointBroke;
import dev.shoal.physics.Limits;
import dev.shoal.physics.Motor;
import dev.shoal.physics.Spring;
import dev.shoal.schema.Component;
import dev.shoal.schema.OnDestroy;
import dev.shoal.schema.Relation;
import dev.shoal.world.Entity;

/**
 * Joins two bodies. It is an entity of its own, which is destroyed with either body. An end that is {@link Entity#NONE} is the world, and its
 * anchor is a point of the world. While an end is switched off or has no body, the joint does nothing.
 *
 * <p>The spring, the motor and the limits act on the way in which the {@link Kind} leaves B free.
 *
 * @param anchorA relative to A's origin, and turned with A
 * @param axis in A's frame, for a slider and a wheel
 * @param rest the length of a distance joint. For the others, B's turn less A's at which the joint's angle is zero.
 * @param breakForce with {@code breakTorque}: what destroys the joint and sends a {@link JointBroke}. Zero is never.
 * @param collides whether the two bodies still collide with each other
 */
@Component
public record Joint2(
        Kind kind,
        @Relation(onDestroy = OnDestroy.DESTROY) Entity a,
        @Relation(onDestroy = OnDestroy.DESTROY) Entity b,
        Vec2 anchorA,
        Vec2 anchorB,
        Vec2 axis,
        Fix rest,
        Spring spring,
        Motor motor,
        Limits limits,
        Fix breakForce,
        Fix breakTorque,
        boolean collides) {
    private static final Spring DRAG = new Spring(Fix.of(5), Fix.ratio(7, 10));

    /** What a joint holds. */
    public enum Kind {
        /** Holds the anchors together. B is free to turn. */
        HINGE,
        /** Holds the anchors at a distance. With a spring, a motor or limits, the distance is free. */
        DISTANCE,
        /** Holds the angle. B is free to move along the axis. */
        SLIDER,
        /** Holds the anchors and the angle. A spring makes the angle soft. */
        WELD,
        /** B is free to turn, where the motor acts. With a spring or limits, it is also free to move along the axis. */
        WHEEL,
        /** Pulls B's anchor towards A's by the spring, with at most the motor's strength. */
        TARGET
    }

    /** A pin through both anchors. */
    public static Joint2 hinge(Entity a, Vec2 anchorA, Entity b, Vec2 anchorB) {
        return of(Kind.HINGE, a, anchorA, b, anchorB, Vec2.ZERO);
    }

    /** A rod. {@link #withSpring} makes it a spring, and {@link #withLimits} a rope. */
    public static Joint2 distance(Entity a, Vec2 anchorA, Entity b, Vec2 anchorB, Fix length) {
        return of(Kind.DISTANCE, a, anchorA, b, anchorB, Vec2.ZERO).withRest(length);
    }

    /** A rail through A's anchor. */
    public static Joint2 slider(Entity a, Vec2 anchorA, Entity b, Vec2 anchorB, Vec2 axis) {
        return of(Kind.SLIDER, a, anchorA, b, anchorB, axis);
    }

    /** Glue at both anchors. */
    public static Joint2 weld(Entity a, Vec2 anchorA, Entity b, Vec2 anchorB) {
        return of(Kind.WELD, a, anchorA, b, anchorB, Vec2.ZERO);
    }

    /** An axle through the wheel's origin, whose suspension travels along the axis. */
    public static Joint2 wheel(Entity chassis, Vec2 anchor, Entity wheel, Vec2 axis) {
        return of(Kind.WHEEL, chassis, anchor, wheel, Vec2.ZERO, axis);
    }

    /** Drags a body's anchor to a point of the world, as a mouse does. Write {@link #anchorA()} to move the point. */
    public static Joint2 target(Vec2 point, Entity body, Vec2 anchor, Fix mostForce) {
        return of(Kind.TARGET, Entity.NONE, point, body, anchor, Vec2.ZERO)
                .withSpring(DRAG.hertz(), DRAG.damping())
                .withMotor(Fix.ZERO, mostForce);
    }

    /** A copy with another rest. */
    public Joint2 withRest(Fix value) {
        return new Joint2(
                kind, a, b, anchorA, anchorB, axis, value, spring, motor, limits, breakForce, breakTorque, collides);
    }

    /** A copy with a {@link Spring}. */
    public Joint2 withSpring(Fix hertz, Fix damping) {
        return new Joint2(
                kind,
                a,
                b,
                anchorA,
                anchorB,
                axis,
                rest,
                new Spring(hertz, damping),
                motor,
                limits,
                breakForce,
                breakTorque,
                collides);
    }

    /** A copy with a {@link Motor}. */
    public Joint2 withMotor(Fix speed, Fix strength) {
        return new Joint2(
                kind,
                a,
                b,
                anchorA,
                anchorB,
                axis,
                rest,
                spring,
                new Motor(speed, strength),
                limits,
                breakForce,
                breakTorque,
                collides);
    }

    /** A copy with {@link Limits}. */
    public Joint2 withLimits(Fix low, Fix high) {
        return new Joint2(
                kind,
                a,
                b,
                anchorA,
                anchorB,
                axis,
                rest,
                spring,
                motor,
                new Limits(low, high, true),
                breakForce,
                breakTorque,
                collides);
    }

    /** A copy that breaks under a force or a torque. Zero is never. */
    public Joint2 breakingAt(Fix force, Fix torque) {
        return new Joint2(kind, a, b, anchorA, anchorB, axis, rest, spring, motor, limits, force, torque, collides);
    }

    /** A copy whose bodies collide with each other. */
    public Joint2 colliding() {
        return new Joint2(
                kind, a, b, anchorA, anchorB, axis, rest, spring, motor, limits, breakForce, breakTorque, true);
    }

    private static Joint2 of(Kind kind, Entity a, Vec2 anchorA, Entity b, Vec2 anchorB, Vec2 axis) {
        return new Joint2(
                kind,
                a,
                b,
                anchorA,
                anchorB,
                axis,
                Fix.ZERO,
                Spring.NONE,
                Motor.NONE,
                Limits.NONE,
                Fix.ZERO,
                Fix.ZERO,
                false);
    }
}
