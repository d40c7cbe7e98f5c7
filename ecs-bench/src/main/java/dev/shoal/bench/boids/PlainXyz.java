package dev.shoal.bench.boids;

/** Three float fields, for the peers that let a component extend any class. */
public class PlainXyz implements Xyz {
    private float x;
    private float y;
    private float z;

    @Override
    public final float x() {
        return x;
    }

    @Override
    public final float y() {
        return y;
    }

    @Override
    public final float z() {
        return z;
    }

    @Override
    public final void set(float newX, float newY, float newZ) {
        x = newX;
        y = newY;
        z = newZ;
    }
}
