package dev.shoal.physics3d;

import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.schema.Component;
import dev.shoal.world.Clock;
import dev.shoal.world.Entity;
import java.util.List;

/**
 * Makes a {@link Body3} a character, which walks and never tumbles. Set the body's velocity: its x and z to walk, and a y above zero to jump.
 * The controller adds gravity, moves the body's own shape along every collider of the game that blocks it, and writes the fields from {@code footing} on.
 *
 * @param slopeLimit the steepest ground, in radians
 * @param stepHeight the highest step that it walks up
 * @param snapDistance how far it follows the ground down, on stairs and over crests
 * @param dropping whether it falls through one-way platforms
 * @param clock its own time, for hit-stop
 * @param touches what has blocked it in this tick
 * @param pushing a dynamic body among those, or none
 * @param drift in the air, the horizontal velocity of the ground that it has left, which is added to its own
 */
@Component
public record Character3(
        Fix slopeLimit,
        Fix stepHeight,
        Fix snapDistance,
        boolean dropping,
        Clock clock,
        Footing3 footing,
        List<Touch3> touches,
        Entity pushing,
        Vec3 drift) {
    /** For a character about two units tall: slopes of 50 degrees, and steps and snaps of 0.3. */
    public static final Character3 DEFAULT = of(Fix.of(50).toRadians(), Fix.ratio(3, 10), Fix.ratio(3, 10));

    /** One that has not moved yet. */
    public static Character3 of(Fix slopeLimit, Fix stepHeight, Fix snapDistance) {
        return new Character3(
                slopeLimit,
                stepHeight,
                snapDistance,
                false,
                Clock.REAL_TIME,
                Footing3.NONE,
                List.of(),
                Entity.NONE,
                Vec3.ZERO);
    }
}
