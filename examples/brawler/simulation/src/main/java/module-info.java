/** The brawler's data and rules. */
module dev.shoal.brawler {
    requires transitive dev.shoal.core;
    requires static org.jspecify;

    exports dev.shoal.brawler.schema;
    exports dev.shoal.brawler.simulation;
}
