/** The boid game's systems. */
module dev.shoal.boids.simulation {
    requires transitive dev.shoal.boids.schema;
    requires static org.jspecify;

    exports dev.shoal.boids.simulation;
}
