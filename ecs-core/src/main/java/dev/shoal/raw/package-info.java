/** Arithmetic on the bare bits of Q48.16 numbers, and hashing: the one definition that all other code agrees with. */
@NullMarked
package dev.shoal.raw;

import org.jspecify.annotations.NullMarked;
