/** Turns what a designer wrote into the words of a declared type, and back. */
@NullMarked
package dev.shoal.tables.value;

import org.jspecify.annotations.NullMarked;
