/** Reads a game's data straight from its sheets. */
@NullMarked
package dev.shoal.tables;

import org.jspecify.annotations.NullMarked;
