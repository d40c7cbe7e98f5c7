/** The annotations that declare a game: its data, its systems and their filters. */
@NullMarked
package dev.shoal.schema;

import org.jspecify.annotations.NullMarked;
