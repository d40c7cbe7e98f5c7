/** Runs the boid game from the command line, with bots as its players. */
@NullMarked
package dev.shoal.boids.launcher;

import org.jspecify.annotations.NullMarked;
