/** Draws shapes and levels in three dimensions. */
@NullMarked
package dev.shoal.stage.solid;

import org.jspecify.annotations.NullMarked;
