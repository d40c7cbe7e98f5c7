/** One step of physics in any number of dimensions: the order of its stages, the state between steps, colouring and sleep. */
@NullMarked
package dev.shoal.physics.step;

import org.jspecify.annotations.NullMarked;
