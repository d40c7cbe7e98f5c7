/** The command line, for builds and for designers. */
@NullMarked
package dev.shoal.tables.tool;

import org.jspecify.annotations.NullMarked;
