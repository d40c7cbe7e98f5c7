/** The deterministic world: math, storage, systems and snapshots. */
module dev.shoal.core {
    requires static org.jspecify;

    exports dev.shoal.math;
}
