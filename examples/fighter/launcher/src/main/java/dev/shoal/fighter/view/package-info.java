/** The fighter's window. */
@NullMarked
package dev.shoal.fighter.view;

import org.jspecify.annotations.NullMarked;
