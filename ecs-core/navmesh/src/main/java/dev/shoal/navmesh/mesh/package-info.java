/** A navigation mesh as it is baked: convex polygons, their tree and their file. All coordinates are raw, and the plane is that of X and Z. */
@NullMarked
package dev.shoal.navmesh.mesh;

import org.jspecify.annotations.NullMarked;
