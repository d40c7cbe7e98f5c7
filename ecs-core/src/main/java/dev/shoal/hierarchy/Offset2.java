package dev.shoal.hierarchy;

import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.schema.Struct;

/**
 * Where a child is, as its parent sees it. A child with such a field in a component follows its parent: the world writes its
 * {@code @Transform} at the end of each tick.
 *
 * @param turn in radians
 */
@Struct
public record Offset2(Vec2 at, Fix turn) {
    /** One that does not turn. */
    public static Offset2 of(Vec2 at) {
        return new Offset2(at, Fix.ZERO);
    }
}
