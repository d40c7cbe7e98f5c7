/** The dungeon's data and rules. */
@NullMarked
package dev.shoal.dungeon.simulation;

import org.jspecify.annotations.NullMarked;
