package dev.shoal.collision;

import dev.shoal.math.Fix;
import dev.shoal.math.Quat;
import dev.shoal.math.Vec3;

/**
 * A shape in space: all that lies within a radius of a box, which may be as flat as a line or a point. Make one with a
 * static method, each of which throws {@link IllegalArgumentException} past {@link #MAX_SIZE}. A zero field holds a point.
 */
public record Shape3(
        long rawHalfX,
        long rawHalfY,
        long rawHalfZ,
        long rawRadius,
        long rawTurnX,
        long rawTurnY,
        long rawTurnZ,
        long rawTurnW)
        implements Shape<Vec3> {
    /** The shape of no size. */
    public static final Shape3 POINT = sphere(Fix.ZERO);

    /** From raw words, as a world stores them. Games use the static methods. */
    public Shape3 {
        Sizes.require("half size", rawHalfX);
        Sizes.require("half size", rawHalfY);
        Sizes.require("half size", rawHalfZ);
        Sizes.require("radius", rawRadius);
    }

    /** Around its centre. */
    public static Shape3 sphere(Fix radius) {
        return new Shape3(0, 0, 0, radius.raw(), 0, 0, 0, 0);
    }

    /** Along Y until it is {@link #turned}. {@code halfLength} reaches from its centre to that of either round end. */
    public static Shape3 capsule(Fix halfLength, Fix radius) {
        return new Shape3(0, halfLength.raw(), 0, radius.raw(), 0, 0, 0, 0);
    }

    /** Around its centre, and along the axes until it is {@link #turned}. */
    public static Shape3 box(Vec3 halfSize) {
        return new Shape3(halfSize.rawX(), halfSize.rawY(), halfSize.rawZ(), 0, 0, 0, 0, 0);
    }

    /** The same box or line, with another radius. */
    public Shape3 withRadius(Fix radius) {
        return new Shape3(rawHalfX, rawHalfY, rawHalfZ, radius.raw(), rawTurnX, rawTurnY, rawTurnZ, rawTurnW);
    }

    /** Turned further, around its centre. A collider that turns needs only a field {@code Quat turn}. */
    public Shape3 turned(Quat rotation) {
        Quat turn = rotation.times(turn());
        return new Shape3(rawHalfX, rawHalfY, rawHalfZ, rawRadius, turn.rawX(), turn.rawY(), turn.rawZ(), turn.rawW());
    }

    /** Without the radius. */
    public Vec3 halfSize() {
        return new Vec3(rawHalfX, rawHalfY, rawHalfZ);
    }

    @Override
    public Fix radius() {
        return new Fix(rawRadius);
    }

    /** Its own rotation, to which a collider's is added. */
    public Quat turn() {
        return (rawTurnX | rawTurnY | rawTurnZ | rawTurnW) == 0
                ? Quat.IDENTITY
                : new Quat(rawTurnX, rawTurnY, rawTurnZ, rawTurnW);
    }

    @Override
    public String toString() {
        return "Shape3[halfSize=" + halfSize() + ", radius=" + radius() + ", turn=" + turn() + "]";
    }
}
