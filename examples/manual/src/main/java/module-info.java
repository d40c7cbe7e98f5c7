/** The code in the manual. */
module dev.shoal.manual {
    requires dev.shoal.navmesh;
    requires dev.shoal.physics;
    requires dev.shoal.inspector;
    requires dev.shoal.lockstep;
    requires static org.jspecify;
}
