/** The command line. */
@NullMarked
package dev.shoal.levels.tool;

import org.jspecify.annotations.NullMarked;
