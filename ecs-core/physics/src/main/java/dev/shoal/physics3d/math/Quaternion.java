package dev.shoal.physics3d.math;

import dev.shoal.physics.scene.Words;

/** A rotation. An argument may be the quaternion itself. */
public final class Quaternion {
    public double x;
    public double y;
    public double z;
    public double w = 1;

    public Quaternion set(double newX, double newY, double newZ, double newW) {
        x = newX;
        y = newY;
        z = newZ;
        w = newW;
        return this;
    }

    public Quaternion set(Quaternion other) {
        return set(other.x, other.y, other.z, other.w);
    }

    public Quaternion read(float[] numbers, int at) {
        return set(numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3]);
    }

    /** From the raw words of a {@code Quat} of any length. */
    public Quaternion read(long[] row, int at) {
        return set((double) row[at], (double) row[at + 1], (double) row[at + 2], (double) row[at + 3])
                .normalise();
    }

    public void write(float[] numbers, int at) {
        numbers[at] = (float) x;
        numbers[at + 1] = (float) y;
        numbers[at + 2] = (float) z;
        numbers[at + 3] = (float) w;
    }

    public void write(long[] row, int at) {
        row[at] = Words.raw(x);
        row[at + 1] = Words.raw(y);
        row[at + 2] = Words.raw(z);
        row[at + 3] = Words.raw(w);
    }

    /** Makes it what a spin does in a time, by a series for the tangent of half the angle. */
    public Quaternion setSpun(Vector spin, double seconds) {
        double square = seconds * seconds * spin.dot(spin);
        double half = seconds / 2 * (1 + square * (1.0 / 12 + square / 120));
        return set(half * spin.x, half * spin.y, half * spin.z, 1).normalise();
    }

    /** Makes it the shortest rotation from +X to a direction of length one. */
    public Quaternion setFromX(Vector direction) {
        return direction.x < -1 + 1e-12
                ? set(0, 1, 0, 0)
                : set(0, -direction.z, direction.y, 1 + direction.x).normalise();
    }

    /** Makes it the rotation that applies {@code first} and then {@code second}. */
    public Quaternion setProduct(Quaternion second, Quaternion first) {
        return set(
                second.w * first.x + second.x * first.w + second.y * first.z - second.z * first.y,
                second.w * first.y - second.x * first.z + second.y * first.w + second.z * first.x,
                second.w * first.z + second.x * first.y - second.y * first.x + second.z * first.w,
                second.w * first.w - second.x * first.x - second.y * first.y - second.z * first.z);
    }

    public Quaternion invert() {
        return set(-x, -y, -z, w);
    }

    /** Makes it the one of a rotation's two quaternions that goes the short way. */
    public Quaternion shorten() {
        return w < 0 ? set(-x, -y, -z, -w) : this;
    }

    /** Keeps a share of a short rotation, by linear interpolation. Its angle grows at a rate of at most {@link #pace}. */
    public Quaternion keep(double share) {
        return set(share * x, share * y, share * z, 1 - share + share * w).normalise();
    }

    /** Of a short rotation: a little more than its angle. */
    public double pace() {
        return 4 * Math.sqrt(x * x + y * y + z * z) / (1 + w);
    }

    public boolean isIdentity() {
        return x == 0 && y == 0 && z == 0;
    }

    /** Zeros become no rotation. */
    public Quaternion normalise() {
        double square = x * x + y * y + z * z + w * w;
        double scale = 1 / Math.sqrt(square);
        return square > 0 ? set(scale * x, scale * y, scale * z, scale * w) : set(0, 0, 0, 1);
    }

    /** Turns a vector, and returns that. */
    public Vector turn(Vector vector) {
        return turn(vector, w);
    }

    public Vector turnBack(Vector vector) {
        return turn(vector, -w);
    }

    private Vector turn(Vector v, double real) {
        double crossX = 2 * (y * v.z - z * v.y);
        double crossY = 2 * (z * v.x - x * v.z);
        double crossZ = 2 * (x * v.y - y * v.x);
        return v.set(
                v.x + real * crossX + y * crossZ - z * crossY,
                v.y + real * crossY + z * crossX - x * crossZ,
                v.z + real * crossZ + x * crossY - y * crossX);
    }
}
