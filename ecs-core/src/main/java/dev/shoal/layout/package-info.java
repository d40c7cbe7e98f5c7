/** The shape of a game's data, known at run time. The processor and the storage compute offsets with the same code. */
@NullMarked
package dev.shoal.layout;

import org.jspecify.annotations.NullMarked;
