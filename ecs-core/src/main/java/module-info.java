/** The deterministic world: math, storage, systems and snapshots. */
@SuppressWarnings("module") // The other modules are built later.
module dev.shoal.core {
    requires static jdk.jfr;
    requires static org.jspecify;

    exports dev.shoal.collision;
    exports dev.shoal.column;
    exports dev.shoal.data;
    exports dev.shoal.extension;
    exports dev.shoal.fixture;
    exports dev.shoal.hierarchy;
    exports dev.shoal.inspect;
    exports dev.shoal.layout;
    exports dev.shoal.live;
    exports dev.shoal.machine;
    exports dev.shoal.math;
    exports dev.shoal.message;
    exports dev.shoal.navigation;
    exports dev.shoal.runtime;
    exports dev.shoal.schema;
    exports dev.shoal.world;
    exports dev.shoal.builtin to
            dev.shoal.codegen;
    exports dev.shoal.netcode to
            dev.shoal.lockstep;
    exports dev.shoal.save to
            dev.shoal.codegen;
    exports dev.shoal.io to
            dev.shoal.lockstep,
            dev.shoal.tables;
}
