/** The dungeon's data and rules. */
module dev.shoal.dungeon {
    requires transitive dev.shoal.physics;
    requires transitive dev.shoal.navmesh;
    requires static org.jspecify;

    exports dev.shoal.dungeon.simulation;
}
