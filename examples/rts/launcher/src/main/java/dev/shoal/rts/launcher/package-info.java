/** The RTS's command line. */
@NullMarked
package dev.shoal.rts.launcher;

import org.jspecify.annotations.NullMarked;
