/** The fighter's rules. */
@NullMarked
package dev.shoal.fighter.simulation;

import org.jspecify.annotations.NullMarked;
