/** The boid game's data and rules. */
module dev.shoal.boids.schema {
    requires transitive dev.shoal.core;
    requires static org.jspecify;

    exports dev.shoal.boids.schema;
}
