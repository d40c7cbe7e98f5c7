/** Ranges, rates and windows of ticks. */
@NullMarked
package dev.shoal.bounds;

import org.jspecify.annotations.NullMarked;
