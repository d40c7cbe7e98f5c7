/** The RTS's data and rules. */
module dev.shoal.rts {
    requires transitive dev.shoal.core;
    requires static org.jspecify;

    exports dev.shoal.rts.schema;
    exports dev.shoal.rts.simulation;
    exports dev.shoal.rts.survey;
}
