/** The dungeon's command line, and its bots. */
@NullMarked
package dev.shoal.dungeon.launcher;

import org.jspecify.annotations.NullMarked;
