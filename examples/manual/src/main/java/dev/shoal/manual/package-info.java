/** The game from which the manual quotes. */
@NullMarked
package dev.shoal.manual;

import org.jspecify.annotations.NullMarked;
