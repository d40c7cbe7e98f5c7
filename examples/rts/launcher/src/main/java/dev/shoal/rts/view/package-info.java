/** Draws the RTS, and turns the mouse and the keys into commands. */
@NullMarked
package dev.shoal.rts.view;

import org.jspecify.annotations.NullMarked;
