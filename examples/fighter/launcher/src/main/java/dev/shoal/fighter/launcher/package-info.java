/** The fighter's command line. */
@NullMarked
package dev.shoal.fighter.launcher;

import org.jspecify.annotations.NullMarked;
