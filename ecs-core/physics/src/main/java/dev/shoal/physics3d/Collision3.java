package dev.shoal.physics3d;

import dev.shoal.collision.Contact;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.schema.Signal;
import dev.shoal.world.Entity;

/**
 * News of two bodies' shapes that touch, for a body whose collider {@linkplain dev.shoal.collision.Collider#noticing notices} the other's layer. Each pair of shapes has its own, and a mesh counts as one shape.
 * Sleeping bodies send no {@code STAY}. For an {@code EXIT} all numbers are zero, and either body may be gone.
 *
 * @param entity the body that is told
 * @param normal of length one: the way in which it is pushed where they are deepest
 * @param point the middle of where they touch, as the step began
 * @param triangle if either has a mesh, the triangle of its {@link Level} in which they are deepest. Otherwise zero.
 * @param impulse along the normal, in this tick
 */
@Signal
public record Collision3(
        Entity entity, Entity other, Contact.Stage stage, Vec3 normal, Vec3 point, int triangle, Fix impulse) {}
