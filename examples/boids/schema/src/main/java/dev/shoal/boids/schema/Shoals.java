package dev.shoal.boids.schema;

import dev.shoal.boids.schema.Bodies.Heading;
import dev.shoal.boids.schema.Bodies.Position;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.schema.Component;
import dev.shoal.schema.EntityType;
import dev.shoal.schema.Struct;
import dev.shoal.world.Entity;
import dev.shoal.world.Tick;

/** The fish, where they come from and what they follow. */
public final class Shoals {
    private Shoals() {}

    @EntityType(capacity = 2000)
    public record Fish(Position position, Heading heading) {}

    /** On a fish from the bite until it is counted. */
    @Component
    public record Bitten(Entity shark) {}

    /** On a dead fish. */
    @Component
    public record Sinking(int ticksLeft) {}

    @EntityType
    public record Spawner(Position position, Brood brood) {}

    @Component
    public record Brood(int fish) {}

    @EntityType
    public record Target(Position position, Orbit orbit) {}

    /** A circle in the XZ plane. */
    @Component
    public record Orbit(Circuit circuit) {}

    @Struct
    public record Circuit(Vec3 centre, Fix radius, int periodSeconds, int startDegrees) {
        public Vec3 at(Tick tick) {
            long periodTicks = (long) periodSeconds * tick.perSecond();
            Fix angle = Fix.ratio(360 * (tick.number() % periodTicks), periodTicks)
                    .plus(Fix.of(startDegrees))
                    .toRadians();
            return centre.plus(Vec3.of(angle.cos(), Fix.ZERO, angle.sin()).times(radius));
        }
    }
}
