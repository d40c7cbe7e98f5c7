package dev.shoal.physics2d;

import dev.shoal.collision.Collider;
import dev.shoal.collision.Shape2;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.physics.CollidesWith;
import dev.shoal.physics.Material;
import dev.shoal.schema.Component;
import dev.shoal.schema.OnDestroy;
import dev.shoal.schema.Relation;
import dev.shoal.world.Entity;

/**
 * A further shape of a body, on an entity of its own, which may have its own {@link Material} and {@link CollidesWith}. It is destroyed with the body.
 *
 * @param shape relative to the body's origin
 * @param at with {@code turn}: the body's pose, which each step copies here so that queries find the part
 */
@Component
public record Part2(
        @Relation(onDestroy = OnDestroy.DESTROY) Entity body, Shape2 shape, Collider collider, Vec2 at, Fix turn) {
    /** One that has its body's pose from the next step on. */
    public static Part2 of(Entity body, Shape2 shape, Collider collider) {
        return new Part2(body, shape, collider, Vec2.ZERO, Fix.ZERO);
    }
}
