/** Draws the boid game. All its art is made here, and it changes nothing in the world. */
@NullMarked
package dev.shoal.boids.view;

import org.jspecify.annotations.NullMarked;
