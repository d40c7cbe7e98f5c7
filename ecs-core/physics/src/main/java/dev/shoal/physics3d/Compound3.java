package dev.shoal.physics3d;

import dev.shoal.collision.Shape3;
import dev.shoal.math.Vec3;
import dev.shoal.physics.Piece;
import dev.shoal.schema.Component;
import dev.shoal.schema.Struct;
import java.util.List;
import java.util.stream.Stream;

/**
 * Gives a {@link Body3} or a {@link StaticBody3} further shapes. The next step makes each an entity with a {@link Piece} and the body's collider. It does so
 * again when the compound changes, when the body's collider does, and when a static body's pose, material or mask does.
 *
 * @param stamp a hash of what the pieces were given of their body, which the step writes
 */
@Component
public record Compound3(List<Placed> shapes, int stamp) {
    /** A shape, with its origin relative to the body's. */
    @Struct
    public record Placed(Vec3 offset, Shape3 shape) {}

    /** Of no shapes yet. */
    public static final Compound3 EMPTY = new Compound3(List.of(), 0);

    /** A copy with one more shape. */
    public Compound3 with(Vec3 offset, Shape3 shape) {
        return new Compound3(
                Stream.concat(shapes.stream(), Stream.of(new Placed(offset, shape)))
                        .toList(),
                0);
    }
}
