/** The dungeon's window. */
@NullMarked
package dev.shoal.dungeon.view;

import org.jspecify.annotations.NullMarked;
