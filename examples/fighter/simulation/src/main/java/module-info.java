/** The fighter's data and rules. */
module dev.shoal.fighter {
    requires transitive dev.shoal.physics;
    requires static org.jspecify;

    exports dev.shoal.fighter.schema;
    exports dev.shoal.fighter.simulation;
}
