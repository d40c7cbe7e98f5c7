package dev.shoal.physics3d;

import dev.shoal.collision.Collider;
import dev.shoal.collision.Shape3;
import dev.shoal.math.Quat;
import dev.shoal.math.Vec3;
import dev.shoal.physics.CollidesWith;
import dev.shoal.physics.Material;
import dev.shoal.schema.Component;
import dev.shoal.schema.OnDestroy;
import dev.shoal.schema.Relation;
import dev.shoal.world.Entity;

/**
 * A further shape of a body, on an entity of its own, which may have its own {@link Hull3}, {@link Material} and {@link CollidesWith}. It is destroyed with the body.
 *
 * @param offset where its origin is, relative to the body's
 * @param at with {@code turn}: its pose in the world, which each step writes so that queries find the part
 */
@Component
public record Part3(
        @Relation(onDestroy = OnDestroy.DESTROY) Entity body,
        Vec3 offset,
        Shape3 shape,
        Collider collider,
        Vec3 at,
        Quat turn) {
    /** One that has its pose from the next step on. */
    public static Part3 of(Entity body, Vec3 offset, Shape3 shape, Collider collider) {
        return new Part3(body, offset, shape, collider, Vec3.ZERO, Quat.IDENTITY);
    }
}
