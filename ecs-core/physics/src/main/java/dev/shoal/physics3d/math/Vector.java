package dev.shoal.physics3d.math;

import dev.shoal.math.Vec3;
import dev.shoal.physics.scene.Words;

/** A vector in space. An argument may be the vector itself. */
public final class Vector {
    public double x;
    public double y;
    public double z;

    public Vector set(double newX, double newY, double newZ) {
        x = newX;
        y = newY;
        z = newZ;
        return this;
    }

    public Vector set(Vector other) {
        return set(other.x, other.y, other.z);
    }

    public Vector set(Vec3 value) {
        return set(Words.value(value.rawX()), Words.value(value.rawY()), Words.value(value.rawZ()));
    }

    public Vector clear() {
        return set(0, 0, 0);
    }

    public Vector read(double[] numbers, int at) {
        return set(numbers[at], numbers[at + 1], numbers[at + 2]);
    }

    public Vector read(float[] numbers, int at) {
        return set(numbers[at], numbers[at + 1], numbers[at + 2]);
    }

    /** From the raw words of a {@link Vec3}. */
    public Vector read(long[] row, int at) {
        return set(Words.value(row[at]), Words.value(row[at + 1]), Words.value(row[at + 2]));
    }

    public void write(double[] numbers, int at) {
        numbers[at] = x;
        numbers[at + 1] = y;
        numbers[at + 2] = z;
    }

    public void write(float[] numbers, int at) {
        numbers[at] = (float) x;
        numbers[at + 1] = (float) y;
        numbers[at + 2] = (float) z;
    }

    public void write(long[] row, int at) {
        row[at] = Words.raw(x);
        row[at + 1] = Words.raw(y);
        row[at + 2] = Words.raw(z);
    }

    public Vec3 toVec3() {
        return new Vec3(Words.raw(x), Words.raw(y), Words.raw(z));
    }

    public Vector add(Vector other) {
        return set(x + other.x, y + other.y, z + other.z);
    }

    public Vector add(Vector other, double times) {
        return set(x + times * other.x, y + times * other.y, z + times * other.z);
    }

    public Vector subtract(Vector other) {
        return set(x - other.x, y - other.y, z - other.z);
    }

    public Vector subtract(double[] numbers, int at) {
        return set(x - numbers[at], y - numbers[at + 1], z - numbers[at + 2]);
    }

    public Vector scale(double factor) {
        return set(factor * x, factor * y, factor * z);
    }

    public Vector setCross(Vector a, Vector b) {
        return set(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
    }

    /** Makes it of length one, and at a right angle to another. */
    public Vector setAcross(Vector other) {
        return (Math.abs(other.x) > Math.abs(other.z) ? set(-other.y, other.x, 0) : set(0, -other.z, other.y))
                .normalise();
    }

    /** A zero vector points up afterwards. */
    public Vector normalise() {
        double length = length();
        return length > 0 ? scale(1 / length) : set(0, 1, 0);
    }

    public Vector limit(double most) {
        return dot(this) > most * most ? scale(most / length()) : this;
    }

    public double dot(Vector other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public double dot(double[] numbers, int at) {
        return x * numbers[at] + y * numbers[at + 1] + z * numbers[at + 2];
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    public boolean isZero() {
        return x == 0 && y == 0 && z == 0;
    }
}
