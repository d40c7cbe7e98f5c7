/** Keeps relations: their reverse look-ups, what a destruction does to them, and the transforms of children. */
@NullMarked
package dev.shoal.relations;

import org.jspecify.annotations.NullMarked;
