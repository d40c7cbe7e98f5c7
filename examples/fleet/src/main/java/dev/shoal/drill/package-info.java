/** A fleet on loopback, with bot matches through it and a relay that dies. */
@NullMarked
package dev.shoal.drill;

import org.jspecify.annotations.NullMarked;
