package dev.shoal.spatial;

import dev.shoal.collision.Hits;
import dev.shoal.collision.Shape;
import dev.shoal.collision.Space;
import dev.shoal.math.Fix;
import dev.shoal.world.Entity;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** A space whose query shape has a test of entities for the length of each query. */
record FilteredSpace<V>(Space<V> whole, QueryShape query, Predicate<Entity> test) implements Space<V> {
    @Override
    public Hits<V> overlap(Shape<V> shape, V at, int mask) {
        return tested(() -> whole.overlap(shape, at, mask));
    }

    @Override
    public Hits<V> inBox(V corner, V opposite, int mask) {
        return tested(() -> whole.inBox(corner, opposite, mask));
    }

    @Override
    public Hits<V> within(V centre, Fix radius, int mask) {
        return tested(() -> whole.within(centre, radius, mask));
    }

    @Override
    public Hits<V> nearest(V centre, Fix radius, int mask, int most) {
        return tested(() -> whole.nearest(centre, radius, mask, most));
    }

    @Override
    public Hits<V> castRay(V from, V motion, int mask) {
        return tested(() -> whole.castRay(from, motion, mask));
    }

    @Override
    public Hits<V> sweep(Shape<V> shape, V from, V motion, int mask) {
        return tested(() -> whole.sweep(shape, from, motion, mask));
    }

    @Override
    public V slide(Entity mover, Shape<V> shape, V from, V motion, int mask) {
        return tested(() -> whole.slide(mover, shape, from, motion, mask));
    }

    @Override
    public V separation(Entity mover, Shape<V> shape, V at, int mask) {
        return tested(() -> whole.separation(mover, shape, at, mask));
    }

    @Override
    public Space<V> only(Predicate<Entity> further) {
        return new FilteredSpace<>(whole, query, test.and(further));
    }

    private <T> T tested(Supplier<T> answer) {
        if (query.test != null) {
            throw new IllegalStateException("The test of a filtered space must not query the space");
        }
        query.test = test;
        try {
            return answer.get();
        } finally {
            query.test = null;
        }
    }
}
