/** Runs the boid game from the command line: in a window or between bots, alone or online. */
@NullMarked
package dev.shoal.boids.launcher;

import org.jspecify.annotations.NullMarked;
