/** Finds the contacts of fixtures in space, and sweeps fast bodies. */
@NullMarked
package dev.shoal.physics3d.collide;

import org.jspecify.annotations.NullMarked;
