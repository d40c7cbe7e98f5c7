/** The solver's arithmetic in the plane. It works in floats, on moves since the start of the step, so that no result depends on where the origin is. */
@NullMarked
package dev.shoal.physics2d.solver;

import org.jspecify.annotations.NullMarked;
