/** Data that ships with a game: tables, references to their rows, prefabs, and where their baked files come from. */
@NullMarked
package dev.shoal.data;

import org.jspecify.annotations.NullMarked;
