package dev.shoal.navmesh;

import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.schema.Component;

/**
 * A way that is not on the surface, such as a jump, a ladder or a door. Each end is the nearest point of the mesh. Take it from its entity to close it.
 *
 * @param cost as a length of the cheapest area. The distance between its ends counts if that is more.
 */
@Component
public record OffMeshLink(Vec3 from, Vec3 to, boolean twoWay, Fix cost) {
    /** One that costs its length. */
    public static OffMeshLink oneWay(Vec3 from, Vec3 to) {
        return new OffMeshLink(from, to, false, Fix.ZERO);
    }

    /** The same in both directions. */
    public static OffMeshLink twoWay(Vec3 from, Vec3 to) {
        return new OffMeshLink(from, to, true, Fix.ZERO);
    }
}
