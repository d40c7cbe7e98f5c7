package dev.shoal.spatial;

import dev.shoal.collision.Hit;
import dev.shoal.math.Fix;
import dev.shoal.world.Entity;

/** A hit as raw words. It holds no vector or entity objects, so that escape analysis can remove its allocation. */
record RawHit<V>(
        Dimension<V> axes,
        long rawDistance,
        long handle,
        Class<?> component,
        int piece,
        long x,
        long y,
        long z,
        long normalX,
        long normalY,
        long normalZ)
        implements Hit<V> {
    @Override
    public Entity entity() {
        return new Entity(handle);
    }

    @Override
    public Fix distance() {
        return new Fix(rawDistance);
    }

    @Override
    public V point() {
        return axes.vector(x, y, z);
    }

    @Override
    public V normal() {
        return axes.vector(normalX, normalY, normalZ);
    }

    @Override
    public String toString() {
        return entity() + " after " + distance() + " at " + point() + ", facing " + normal();
    }
}
