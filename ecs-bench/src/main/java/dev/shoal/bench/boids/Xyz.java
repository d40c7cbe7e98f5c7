package dev.shoal.bench.boids;

import java.nio.FloatBuffer;

/** A peer's component of three float fields. Each peer needs a base class of its own, hence an interface. */
interface Xyz {
    float x();

    float y();

    float z();

    void set(float x, float y, float z);

    default void putInto(FloatBuffer numbers) {
        numbers.put(x()).put(y()).put(z());
    }
}
