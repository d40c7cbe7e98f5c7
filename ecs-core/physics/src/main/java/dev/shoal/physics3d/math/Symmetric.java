package dev.shoal.physics3d.math;

/** A symmetric matrix of three rows, such as an inertia tensor. */
public final class Symmetric {
    public double xx;
    public double yy;
    public double zz;
    public double xy;
    public double xz;
    public double yz;

    public Symmetric set(double newXx, double newYy, double newZz, double newXy, double newXz, double newYz) {
        xx = newXx;
        yy = newYy;
        zz = newZz;
        xy = newXy;
        xz = newXz;
        yz = newYz;
        return this;
    }

    public Symmetric clear() {
        return set(0, 0, 0, 0, 0, 0);
    }

    public Symmetric scale(double factor) {
        return set(factor * xx, factor * yy, factor * zz, factor * xy, factor * xz, factor * yz);
    }

    public Symmetric add(Symmetric other, double times) {
        return set(
                xx + times * other.xx,
                yy + times * other.yy,
                zz + times * other.zz,
                xy + times * other.xy,
                xz + times * other.xz,
                yz + times * other.yz);
    }

    public Symmetric addToDiagonal(double value) {
        return set(xx + value, yy + value, zz + value, xy, xz, yz);
    }

    /** Adds a multiple of a vector's outer product with itself. */
    public Symmetric addSquare(Vector v, double times) {
        return set(
                xx + times * v.x * v.x,
                yy + times * v.y * v.y,
                zz + times * v.z * v.z,
                xy + times * v.x * v.y,
                xz + times * v.x * v.z,
                yz + times * v.y * v.z);
    }

    public double trace() {
        return xx + yy + zz;
    }

    /** It becomes zero if the other has no inverse. */
    public Symmetric setInverse(Symmetric m) {
        set(
                m.yy * m.zz - m.yz * m.yz,
                m.xx * m.zz - m.xz * m.xz,
                m.xx * m.yy - m.xy * m.xy,
                m.xz * m.yz - m.xy * m.zz,
                m.xy * m.yz - m.xz * m.yy,
                m.xy * m.xz - m.xx * m.yz);
        double determinant = m.xx * xx + m.xy * xy + m.xz * xz;
        return determinant > 0 ? scale(1 / determinant) : clear();
    }

    /** Makes it what a tensor becomes when its body is turned. It overwrites two vectors. */
    public Symmetric setTurned(Symmetric local, Quaternion rotation, Vector first, Vector second) {
        rotation.turn(local.apply(rotation.turnBack(first.set(1, 0, 0))));
        rotation.turn(local.apply(rotation.turnBack(second.set(0, 1, 0))));
        return set(first.x, second.y, local.trace() - first.x - second.y, first.y, first.z, second.z);
    }

    /** Multiplies a vector by it, and returns that. */
    public Vector apply(Vector v) {
        return v.set(xx * v.x + xy * v.y + xz * v.z, xy * v.x + yy * v.y + yz * v.z, xz * v.x + yz * v.y + zz * v.z);
    }

    /** Whether it acts alike in all directions, as the inertia of a ball or a cube does. */
    public boolean isIsotropic() {
        return Math.abs(xx - yy) + Math.abs(xx - zz) + Math.abs(xy) + Math.abs(xz) + Math.abs(yz) <= 1e-6 * xx;
    }
}
