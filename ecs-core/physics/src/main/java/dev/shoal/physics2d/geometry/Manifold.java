package dev.shoal.physics2d.geometry;

/** Up to two points at which a hull B touches or nears a hull A. They lie half-way between the surfaces, relative to A's origin. */
public final class Manifold {
    public int count;

    /** Of length one, from A towards B. */
    public double normalX;

    public double normalY;

    /** A lower bound on the distance between the hulls along the normal. It is set even if there is no point. */
    public double gap;

    /** The points are in their order along the normal turned to the left. A separation is negative in an overlap. */
    public double x1;

    public double y1;
    public double separation1;
    public double x2;
    public double y2;
    public double separation2;

    /** The face of either hull whose normal this is, or -1. */
    public int faceA;

    public int faceB;

    /** Which faces made the points. */
    public int features;

    public double leastSeparation() {
        return count == 2 && separation2 < separation1 ? separation2 : separation1;
    }

    public double deepestX() {
        return count == 2 && separation2 < separation1 ? x2 : x1;
    }

    public double deepestY() {
        return count == 2 && separation2 < separation1 ? y2 : y1;
    }
}
