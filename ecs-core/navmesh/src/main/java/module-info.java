/** Navigation meshes, routes and crowds. */
module dev.shoal.navmesh {
    requires transitive dev.shoal.core;
    requires static org.jspecify;

    exports dev.shoal.navmesh;
}
