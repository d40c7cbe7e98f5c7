package dev.shoal.collision;

import dev.shoal.extension.Provided;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import dev.shoal.world.Derived;
import dev.shoal.world.Entity;
import dev.shoal.world.WorldState;
import java.util.function.Predicate;

/**
 * The entities that have a {@link Collider}, as they were when the system began: a job may move them and ask about them.
 * Each query takes a mask, and finds the colliders on any of its layers, the asker's own among them. Touching counts.
 *
 * @param <V> {@code Vec2} or {@code Vec3}
 */
@Provided(typeArguments = {Vec2.class, Vec3.class})
public interface Space<V> {
    /** For {@link WorldState#derive}. */
    Derived<Space<Vec2>> FLAT = new Derived<>("the flat space");

    /** For {@link WorldState#derive}. */
    Derived<Space<Vec3>> SOLID = new Derived<>("the solid space");

    /** What a shape overlaps, the deepest first. */
    Hits<V> overlap(Shape<V> shape, V at, int mask);

    /** What reaches into a box along the axes, the deepest first. The box may be of any size. */
    Hits<V> inBox(V corner, V opposite, int mask);

    /** What comes within a radius of a point, the nearest first. */
    Hits<V> within(V centre, Fix radius, int mask);

    /** The first {@code most} of {@link #within}, without looking at the others. */
    Hits<V> nearest(V centre, Fix radius, int mask, int most);

    /** The solids that a point meets on its way, in order. One that it starts inside is met at once. */
    Hits<V> castRay(V from, V motion, int mask);

    /** As {@link #castRay}, for a shape that moves without turning. No speed lets it pass through anything. */
    Hits<V> sweep(Shape<V> shape, V from, V motion, int mask);

    /**
     * Where a shape ends that moves and slides along the solids in its way. It is first pushed out of those that it
     * overlaps, and it stops a four-thousandth short of them.
     *
     * @param mover left out, so that it does not block itself
     */
    V slide(Entity mover, Shape<V> shape, V from, V motion, int mask);

    /**
     * The move that takes a member of a crowd half-way out of each solid that it overlaps. If all of them make theirs, they
     * part, also when they stand on one spot.
     */
    V separation(Entity mover, Shape<V> shape, V at, int mask);

    /** The same space with only the entities that pass a test. The test is asked in no defined order, and must not query the space. */
    default Space<V> only(Predicate<Entity> test) {
        throw new UnsupportedOperationException("Only a Space of a world can be filtered");
    }
}
