/** Convex shapes in the plane: their masses, their contact points, and the splitting of concave outlines into them. */
@NullMarked
package dev.shoal.physics2d.geometry;

import org.jspecify.annotations.NullMarked;
