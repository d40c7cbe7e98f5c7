/** A world in time: confirmed and predicted ticks, recent history, and the snapshots that views share. */
@NullMarked
package dev.shoal.timeline;

import org.jspecify.annotations.NullMarked;
