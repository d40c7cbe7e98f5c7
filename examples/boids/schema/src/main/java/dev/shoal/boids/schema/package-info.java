/** The boid game's data: sharks hunt a shoal. */
@NullMarked
package dev.shoal.boids.schema;

import org.jspecify.annotations.NullMarked;
