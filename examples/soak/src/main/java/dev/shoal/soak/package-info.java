/** Plays random matches under random network faults, and demands that all peers agree with a plain run. */
@NullMarked
package dev.shoal.soak;

import org.jspecify.annotations.NullMarked;
