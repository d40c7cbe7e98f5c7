/** Vectors, matrices and rotations in doubles. They are mutable, so that a step allocates none, and a method that changes one returns it. */
@NullMarked
package dev.shoal.physics3d.math;

import org.jspecify.annotations.NullMarked;
