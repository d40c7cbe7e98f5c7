package dev.shoal.physics2d;

import dev.shoal.collision.Collider;
import dev.shoal.collision.Contact;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.schema.Signal;
import dev.shoal.world.Entity;

/**
 * News of two bodies' shapes that touch, for a body whose collider {@linkplain Collider#noticing notices} the other's layer. Each pair of shapes has its own.
 * Sleeping bodies send no {@code STAY}. For an {@code EXIT} all numbers are zero, and either body may be gone.
 *
 * @param entity the body that is told
 * @param normal of length one: the way in which it is pushed
 * @param point with {@code secondPoint}: the ends of the stretch along which they touch, as the step began. They are the same for a single point.
 * @param impulse along the normal, in this tick
 */
@Signal
public record Collision2(
        Entity entity, Entity other, Contact.Stage stage, Vec2 normal, Vec2 point, Vec2 secondPoint, Fix impulse) {}
