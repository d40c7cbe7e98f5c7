/** Makes a navigation mesh from polygons as people give them. */
@NullMarked
package dev.shoal.navmesh.build;

import org.jspecify.annotations.NullMarked;
