package dev.shoal.physics3d;

import dev.shoal.math.Fix;
import dev.shoal.math.Quat;
import dev.shoal.math.Vec3;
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
 * @param axis in A's frame, for a hinge, a slider and a ball
 * @param rest B's turn in A's frame at which the joint's angles are zero: {@code turnA.inverse().times(turnB)} for the way they stand
 * @param length that of a distance joint
 * @param cone for a ball, the widest angle between A's axis and B's, in radians. Zero is no limit.
 * @param breakForce with {@code breakTorque}: what destroys the joint and sends a {@link JointBroke}. Zero is never.
 * @param collides whether the two bodies still collide with each other
 */
@Component
public record Joint3(
        Kind kind,
        @Relation(onDestroy = OnDestroy.DESTROY) Entity a,
        @Relation(onDestroy = OnDestroy.DESTROY) Entity b,
        Vec3 anchorA,
        Vec3 anchorB,
        Vec3 axis,
        Quat rest,
        Fix length,
        Spring spring,
        Motor motor,
        Limits limits,
        Fix cone,
        Fix breakForce,
        Fix breakTorque,
        boolean collides) {
    /** What a joint holds. */
    public enum Kind {
        /** Holds the anchors together. B is free to turn about the axis. */
        HINGE,
        /** Holds the anchors at a distance. With a spring, a motor or limits, the distance is free. */
        DISTANCE,
        /** Holds the turn. B is free to move along the axis. */
        SLIDER,
        /** Holds the anchors and the turn, as a fixed joint. A spring makes the turn soft. */
        WELD,
        /** Holds the anchors together. Limits bound the twist about the axis. A motor twists, and brakes all other turning. */
        BALL,
        /** Pulls B's anchor towards A's by the spring, with at most the motor's strength. */
        TARGET
    }

    /** A pin through both anchors, along an axis. */
    public static Joint3 hinge(Entity a, Vec3 anchorA, Entity b, Vec3 anchorB, Vec3 axis) {
        return of(Kind.HINGE, a, anchorA, b, anchorB, axis, Fix.ZERO);
    }

    /** A rod. {@link #withSpring} makes it a spring, and {@link #withLimits} a rope. */
    public static Joint3 distance(Entity a, Vec3 anchorA, Entity b, Vec3 anchorB, Fix length) {
        return of(Kind.DISTANCE, a, anchorA, b, anchorB, Vec3.ZERO, length);
    }

    /** A rail through A's anchor. */
    public static Joint3 slider(Entity a, Vec3 anchorA, Entity b, Vec3 anchorB, Vec3 axis) {
        return of(Kind.SLIDER, a, anchorA, b, anchorB, axis, Fix.ZERO);
    }

    /** Glue at both anchors. */
    public static Joint3 weld(Entity a, Vec3 anchorA, Entity b, Vec3 anchorB) {
        return of(Kind.WELD, a, anchorA, b, anchorB, Vec3.ZERO, Fix.ZERO);
    }

    /** A ball and socket, as at a shoulder. The axis is the middle of its {@linkplain #withCone cone}, and the line about which it twists. */
    public static Joint3 ball(Entity a, Vec3 anchorA, Entity b, Vec3 anchorB, Vec3 axis) {
        return of(Kind.BALL, a, anchorA, b, anchorB, axis, Fix.ZERO);
    }

    /** Drags a body's anchor to a point of the world, as a mouse does. Write {@link #anchorA()} to move the point. */
    public static Joint3 target(Vec3 point, Entity body, Vec3 anchor, Fix mostForce) {
        return of(Kind.TARGET, Entity.NONE, point, body, anchor, Vec3.ZERO, Fix.ZERO)
                .withSpring(Fix.of(5), Fix.ratio(7, 10))
                .withMotor(Fix.ZERO, mostForce);
    }

    /** A copy with another rest. */
    public Joint3 withRest(Quat turn) {
        return new Joint3(
                kind,
                a,
                b,
                anchorA,
                anchorB,
                axis,
                turn,
                length,
                spring,
                motor,
                limits,
                cone,
                breakForce,
                breakTorque,
                collides);
    }

    /** A copy with a {@link Spring}. */
    public Joint3 withSpring(Fix hertz, Fix damping) {
        return driven(new Spring(hertz, damping), motor, limits, cone);
    }

    /** A copy with a {@link Motor}. */
    public Joint3 withMotor(Fix speed, Fix strength) {
        return driven(spring, new Motor(speed, strength), limits, cone);
    }

    /** A copy with {@link Limits}. Those of an angle must be less than a whole turn apart. */
    public Joint3 withLimits(Fix low, Fix high) {
        return driven(spring, motor, new Limits(low, high, true), cone);
    }

    /** A copy with a cone. */
    public Joint3 withCone(Fix angle) {
        return driven(spring, motor, limits, angle);
    }

    /** A copy that breaks under a force or a torque. Zero is never. */
    public Joint3 breakingAt(Fix force, Fix torque) {
        return new Joint3(
                kind, a, b, anchorA, anchorB, axis, rest, length, spring, motor, limits, cone, force, torque, collides);
    }

    /** A copy whose bodies collide with each other. */
    public Joint3 colliding() {
        return new Joint3(
                kind,
                a,
                b,
                anchorA,
                anchorB,
                axis,
                rest,
                length,
                spring,
                motor,
                limits,
                cone,
                breakForce,
                breakTorque,
                true);
    }

    private Joint3 driven(Spring newSpring, Motor newMotor, Limits newLimits, Fix newCone) {
        return new Joint3(
                kind,
                a,
                b,
                anchorA,
                anchorB,
                axis,
                rest,
                length,
                newSpring,
                newMotor,
                newLimits,
                newCone,
                breakForce,
                breakTorque,
                collides);
    }

    private static Joint3 of(Kind kind, Entity a, Vec3 anchorA, Entity b, Vec3 anchorB, Vec3 axis, Fix length) {
        return new Joint3(
                kind,
                a,
                b,
                anchorA,
                anchorB,
                axis,
                Quat.IDENTITY,
                length,
                Spring.NONE,
                Motor.NONE,
                Limits.NONE,
                Fix.ZERO,
                Fix.ZERO,
                Fix.ZERO,
                false);
    }
}
