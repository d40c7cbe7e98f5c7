/** The arithmetic of a step in space. */
@NullMarked
package dev.shoal.physics3d.solver;

import org.jspecify.annotations.NullMarked;
