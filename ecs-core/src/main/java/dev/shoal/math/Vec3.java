package dev.shoal.math;

import dev.shoal.raw.Raw;

/**
 * A point or direction in space. It holds the raw bits of its {@link Fix} coordinates and no other object, so the
 * JIT keeps it in registers.
 */
public record Vec3(long rawX, long rawY, long rawZ) {
    /** Zero on every axis. */
    public static final Vec3 ZERO = new Vec3(0, 0, 0);
    /** One along X. */
    public static final Vec3 UNIT_X = Vec3.of(1, 0, 0);
    /** One along Y. */
    public static final Vec3 UNIT_Y = Vec3.of(0, 1, 0);
    /** One along Z. */
    public static final Vec3 UNIT_Z = Vec3.of(0, 0, 1);

    /** From its coordinates. */
    public static Vec3 of(Fix x, Fix y, Fix z) {
        return new Vec3(x.raw(), y.raw(), z.raw());
    }

    /** From whole numbers. */
    public static Vec3 of(long x, long y, long z) {
        return of(Fix.of(x), Fix.of(y), Fix.of(z));
    }

    /** The first coordinate. */
    public Fix x() {
        return new Fix(rawX);
    }

    /** The second coordinate. */
    public Fix y() {
        return new Fix(rawY);
    }

    /** The third coordinate. */
    public Fix z() {
        return new Fix(rawZ);
    }

    /** A copy with another x. */
    public Vec3 withX(Fix x) {
        return new Vec3(x.raw(), rawY, rawZ);
    }

    /** A copy with another y. */
    public Vec3 withY(Fix y) {
        return new Vec3(rawX, y.raw(), rawZ);
    }

    /** A copy with another z. */
    public Vec3 withZ(Fix z) {
        return new Vec3(rawX, rawY, z.raw());
    }

    /** {@link Fix#plus} on each axis. */
    public Vec3 plus(Vec3 other) {
        return new Vec3(Raw.add(rawX, other.rawX), Raw.add(rawY, other.rawY), Raw.add(rawZ, other.rawZ));
    }

    /** {@link Fix#minus} on each axis. */
    public Vec3 minus(Vec3 other) {
        return new Vec3(Raw.subtract(rawX, other.rawX), Raw.subtract(rawY, other.rawY), Raw.subtract(rawZ, other.rawZ));
    }

    /** The opposite vector. */
    public Vec3 negate() {
        return new Vec3(Raw.negate(rawX), Raw.negate(rawY), Raw.negate(rawZ));
    }

    /** {@link Fix#times(Fix)} on each axis. */
    public Vec3 times(Fix factor) {
        return new Vec3(
                Raw.multiply(rawX, factor.raw()), Raw.multiply(rawY, factor.raw()), Raw.multiply(rawZ, factor.raw()));
    }

    /** {@link Fix#times(long)} on each axis. */
    public Vec3 times(long factor) {
        return new Vec3(
                Raw.multiplyWhole(rawX, factor), Raw.multiplyWhole(rawY, factor), Raw.multiplyWhole(rawZ, factor));
    }

    /** {@link Fix#dividedBy(Fix)} on each axis. */
    public Vec3 dividedBy(Fix divisor) {
        return new Vec3(
                Raw.divide(rawX, divisor.raw()), Raw.divide(rawY, divisor.raw()), Raw.divide(rawZ, divisor.raw()));
    }

    /** {@link Fix#dividedBy(long)} on each axis. */
    public Vec3 dividedBy(long divisor) {
        return new Vec3(Raw.divideWhole(rawX, divisor), Raw.divideWhole(rawY, divisor), Raw.divideWhole(rawZ, divisor));
    }

    /** The smaller coordinate on each axis. */
    public Vec3 min(Vec3 other) {
        return new Vec3(Math.min(rawX, other.rawX), Math.min(rawY, other.rawY), Math.min(rawZ, other.rawZ));
    }

    /** The larger coordinate on each axis. */
    public Vec3 max(Vec3 other) {
        return new Vec3(Math.max(rawX, other.rawX), Math.max(rawY, other.rawY), Math.max(rawZ, other.rawZ));
    }

    /** As {@link Fix#clamp} on each axis. */
    public Vec3 clamp(Vec3 low, Vec3 high) {
        return of(x().clamp(low.x(), high.x()), y().clamp(low.y(), high.y()), z().clamp(low.z(), high.z()));
    }

    /** As {@link Fix#lerp} on each axis. */
    public Vec3 lerp(Vec3 to, Fix t) {
        return plus(to.minus(this).times(t));
    }

    /** The sum of the rounded products, each of which must be below 2^31. */
    public Fix dot(Vec3 other) {
        return x().times(other.x()).plus(y().times(other.y())).plus(z().times(other.z()));
    }

    /** Right-handed. Each product must be below 2^31. */
    public Vec3 cross(Vec3 other) {
        return of(
                y().times(other.z()).minus(z().times(other.y())),
                z().times(other.x()).minus(x().times(other.z())),
                x().times(other.y()).minus(y().times(other.x())));
    }

    /** Within one step for coordinates up to 2^31. */
    public Fix length() {
        return new Fix(Raw.length(squares()));
    }

    /** Overflows once a coordinate reaches 46,341, where {@link #length} does not. */
    public Fix lengthSquared() {
        return dot(this);
    }

    /** Within one step for coordinates up to 2^31. */
    public Fix distance(Vec3 other) {
        return minus(other).length();
    }

    /** The same direction with length one, within one step on each axis; zero for a zero vector. */
    public Vec3 normalise() {
        double factor = Raw.normaliser(squares());
        return new Vec3(Raw.round(rawX * factor), Raw.round(rawY * factor), Raw.round(rawZ * factor));
    }

    /** This vector, shortened to {@code limit} if it is longer. Within one step for coordinates up to 2^31. */
    public Vec3 clampLength(Fix limit) {
        if (limit.raw() < 0) {
            throw new IllegalArgumentException("clampLength: the limit " + limit + " is negative");
        }
        double factor = Math.min(1, limit.raw() / Math.sqrt(squares() + Raw.TINY));
        return new Vec3(
                (long) Math.rint(rawX * factor), (long) Math.rint(rawY * factor), (long) Math.rint(rawZ * factor));
    }

    /** The cell of size one that holds this point. Throws if a coordinate does not fit an {@code int}. */
    public Vec3i floor() {
        return new Vec3i(Math.toIntExact(x().floor()), Math.toIntExact(y().floor()), Math.toIntExact(z().floor()));
    }

    @Override
    public String toString() {
        return "(" + x() + ", " + y() + ", " + z() + ")";
    }

    double squares() {
        return Raw.squares((double) rawX, (double) rawY, (double) rawZ);
    }
}
