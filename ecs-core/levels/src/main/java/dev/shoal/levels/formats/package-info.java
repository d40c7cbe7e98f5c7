/** The readers of each kind of file. */
@NullMarked
package dev.shoal.levels.formats;

import org.jspecify.annotations.NullMarked;
