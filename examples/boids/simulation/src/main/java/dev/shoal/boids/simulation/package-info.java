/** The boid game's systems, in the order that {@link dev.shoal.boids.simulation.Boids} lists. */
@NullMarked
package dev.shoal.boids.simulation;

import org.jspecify.annotations.NullMarked;
