/** The boid game's tick, in Shoal and, with floats, in each peer. */
@NullMarked
package dev.shoal.bench.boids;

import org.jspecify.annotations.NullMarked;
