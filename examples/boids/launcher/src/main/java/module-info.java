/** The boid game's command line and bots. */
module dev.shoal.boids.launcher {
    requires dev.shoal.boids.simulation;
    requires dev.shoal.lockstep;
    requires info.picocli;
    requires static org.jspecify;

    opens dev.shoal.boids.launcher to
            info.picocli;
}
