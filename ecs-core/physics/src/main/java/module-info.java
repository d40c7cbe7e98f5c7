/** Rigid bodies, joints and characters. */
module dev.shoal.physics {
    requires transitive dev.shoal.core;
    requires static org.jspecify;

    exports dev.shoal.physics;
    exports dev.shoal.physics2d;
    exports dev.shoal.physics3d;
}
