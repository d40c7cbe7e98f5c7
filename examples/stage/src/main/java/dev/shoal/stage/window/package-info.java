/** A libGDX window around a match, and the means to draw in it without any asset. */
@NullMarked
package dev.shoal.stage.window;

import org.jspecify.annotations.NullMarked;
