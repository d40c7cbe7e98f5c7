/** The RTS's systems, and the commander that plays for a bot. */
@NullMarked
package dev.shoal.rts.simulation;

import org.jspecify.annotations.NullMarked;
