/** Reads the maps and scenarios of the Moving AI benchmarks, and solves them. */
@NullMarked
package dev.shoal.rts.survey;

import org.jspecify.annotations.NullMarked;
