package dev.shoal.physics2d;

import dev.shoal.collision.Collider;
import dev.shoal.collision.Shape2;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.schema.Component;

/** A body that physics never moves, such as a floor. Static bodies that are flush with each other have no seams. */
@Component
public record StaticBody2(Vec2 at, Fix turn, Shape2 shape, Collider collider) {
    /** One that is on the first layer. */
    public static StaticBody2 of(Vec2 at, Shape2 shape) {
        return new StaticBody2(at, Fix.ZERO, shape, Collider.on(1));
    }

    /** A copy with another turn. */
    public StaticBody2 withTurn(Fix angle) {
        return new StaticBody2(at, angle, shape, collider);
    }

    /** A copy with another collider. */
    public StaticBody2 withCollider(Collider other) {
        return new StaticBody2(at, turn, shape, other);
    }
}
