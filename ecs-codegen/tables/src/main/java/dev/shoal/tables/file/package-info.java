/** Reads xlsx, CSV and JSON files into cells that know where they stand. */
@NullMarked
package dev.shoal.tables.file;

import org.jspecify.annotations.NullMarked;
