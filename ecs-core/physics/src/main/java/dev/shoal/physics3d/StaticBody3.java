package dev.shoal.physics3d;

import dev.shoal.collision.Collider;
import dev.shoal.collision.Shape3;
import dev.shoal.math.Quat;
import dev.shoal.math.Vec3;
import dev.shoal.schema.Component;

/** A body that physics never moves, such as a floor, or with a {@link Mesh3} a whole level. Static bodies that are flush with each other have no seams. */
@Component
public record StaticBody3(Vec3 at, Quat turn, Shape3 shape, Collider collider) {
    /** One that is on the first layer. */
    public static StaticBody3 of(Vec3 at, Shape3 shape) {
        return new StaticBody3(at, Quat.IDENTITY, shape, Collider.on(1));
    }

    /** A copy with another turn. */
    public StaticBody3 withTurn(Quat rotation) {
        return new StaticBody3(at, rotation, shape, collider);
    }

    /** A copy with another collider. */
    public StaticBody3 withCollider(Collider other) {
        return new StaticBody3(at, turn, shape, other);
    }
}
