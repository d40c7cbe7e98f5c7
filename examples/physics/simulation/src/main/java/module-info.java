/** The scenes of the physics testbed. */
module dev.shoal.testbed {
    requires transitive dev.shoal.physics;
    requires static org.jspecify;

    exports dev.shoal.testbed.simulation;
}
