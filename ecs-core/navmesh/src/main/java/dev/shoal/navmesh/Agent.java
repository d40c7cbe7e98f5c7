package dev.shoal.navmesh;

import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import dev.shoal.schema.Component;
import dev.shoal.schema.Struct;
import dev.shoal.world.Entity;

/**
 * A disc that moves as it wishes, as far as other agents let it. With a mesh it keeps to the surface. A {@link Journey} sets its preferred velocity, or else the game does.
 *
 * @param at its feet
 * @param speed the most, in units a second
 * @param priority of two agents, the lower gives way. It counts from -32,767 to 32,767.
 * @param preferredVelocity of which y does not count
 * @param offMesh whether it is off the surface, as on a link. It is then neither moved nor avoided.
 * @param velocity with the fields after it: what the step writes
 * @param blocker the agent that holds it up, or none
 */
@Component
public record Agent(
        Vec3 at,
        Fix radius,
        Fix speed,
        int priority,
        Vec3 preferredVelocity,
        boolean offMesh,
        Vec3 velocity,
        Entity blocker,
        Pressure pressure) {
    /**
     * What avoidance keeps from tick to tick.
     *
     * @param blockedMillis about how long it has been held up
     * @param polygon the one that it was last on
     * @param rank with {@code push}: how hard it presses, for itself or for another, and which way
     */
    @Struct
    public record Pressure(int blockedMillis, int polygon, long rank, Vec2 push) {}

    /** One that stands still, and has a priority of zero. */
    public static Agent of(Vec3 at, Fix radius, Fix speed) {
        return new Agent(
                at, radius, speed, 0, Vec3.ZERO, false, Vec3.ZERO, Entity.NONE, new Pressure(0, -1, 0, Vec2.ZERO));
    }

    /** A copy with another priority. */
    public Agent withPriority(int value) {
        return new Agent(at, radius, speed, value, preferredVelocity, offMesh, velocity, blocker, pressure);
    }
}
