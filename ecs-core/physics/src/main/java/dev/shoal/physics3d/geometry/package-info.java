/** Convex shapes in space: how they are built, what they weigh, and where two of them touch. */
@NullMarked
package dev.shoal.physics3d.geometry;

import org.jspecify.annotations.NullMarked;
