/** What goes beyond the contact of two hulls: seams, one-way platforms, characters, and the sweeps of fast bodies. */
@NullMarked
package dev.shoal.physics2d.collide;

import org.jspecify.annotations.NullMarked;
