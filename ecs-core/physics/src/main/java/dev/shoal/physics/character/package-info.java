/** A kinematic character controller, in any number of dimensions. Up is +Y. */
@NullMarked
package dev.shoal.physics.character;

import org.jspecify.annotations.NullMarked;
