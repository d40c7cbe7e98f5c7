package dev.shoal.hierarchy;

import dev.shoal.math.Quat;
import dev.shoal.math.Vec3;
import dev.shoal.schema.Struct;

/**
 * As {@link Offset2}, in space.
 *
 * @param turn of length one, or all zeros for no turn
 */
@Struct
public record Offset3(Vec3 at, Quat turn) {
    /** One that does not turn. */
    public static Offset3 of(Vec3 at) {
        return new Offset3(at, Quat.IDENTITY);
    }
}
