package dev.shoal.boids.schema;

import dev.shoal.math.Vec3;
import dev.shoal.schema.Component;

/** What fish, sharks and the rest have in common. */
public final class Bodies {
    private Bodies() {}

    @Component
    public record Position(Vec3 at) {}

    /** A unit vector. */
    @Component
    public record Heading(Vec3 direction) {}
}
