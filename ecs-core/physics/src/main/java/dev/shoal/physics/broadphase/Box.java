package dev.shoal.physics.broadphase;

/** An axis-aligned bounding box. In two dimensions both z are zero. */
public class Box {
    public double lowX;
    public double lowY;
    public double lowZ;
    public double highX;
    public double highY;
    public double highZ;

    public final void set(Box other) {
        cover(other, other);
    }

    /** Makes it the smallest box around two others. */
    public final void cover(Box a, Box b) {
        lowX = least(a.lowX, b.lowX);
        lowY = least(a.lowY, b.lowY);
        lowZ = least(a.lowZ, b.lowZ);
        highX = most(a.highX, b.highX);
        highY = most(a.highY, b.highY);
        highZ = most(a.highZ, b.highZ);
    }

    /** Makes it a flat square around a point. */
    public final void around(double x, double y, double reach) {
        lowX = x - reach;
        lowY = y - reach;
        highX = x + reach;
        highY = y + reach;
    }

    /** Writes its lowest and then its highest coordinates. */
    public final void write(double[] into) {
        into[0] = lowX;
        into[1] = lowY;
        into[2] = lowZ;
        into[3] = highX;
        into[4] = highY;
        into[5] = highZ;
    }

    public final boolean holds(double x, double y, double z) {
        return lowX <= x && x <= highX && lowY <= y && y <= highY && lowZ <= z && z <= highZ;
    }

    /** Makes it cover all that it passes in a move. */
    public final void sweep(double x, double y, double z) {
        lowX += least(x, 0);
        lowY += least(y, 0);
        lowZ += least(z, 0);
        highX += most(x, 0);
        highY += most(y, 0);
        highZ += most(z, 0);
    }

    @SuppressWarnings("ShortCircuitBoolean") // One branch that is hard to predict costs less than four.
    public final boolean overlaps(Box other) {
        return (lowX <= other.highX & other.lowX <= highX & lowY <= other.highY & other.lowY <= highY)
                && lowZ <= other.highZ
                && other.lowZ <= highZ;
    }

    final boolean contains(Box other) {
        return lowX <= other.lowX
                && lowY <= other.lowY
                && lowZ <= other.lowZ
                && other.highX <= highX
                && other.highY <= highY
                && other.highZ <= highZ;
    }

    /** The sum of its sides. */
    final double girth() {
        return (highX - lowX) + (highY - lowY) + (highZ - lowZ);
    }

    /** That of the smallest box around this and another. */
    final double girthWith(Box other) {
        return (most(highX, other.highX) - least(lowX, other.lowX))
                + (most(highY, other.highY) - least(lowY, other.lowY))
                + (most(highZ, other.highZ) - least(lowZ, other.lowZ));
    }

    /** Unlike {@code Math.min}, it spends no time on NaN. */
    private static double least(double a, double b) {
        return a < b ? a : b;
    }

    private static double most(double a, double b) {
        return a > b ? a : b;
    }
}
