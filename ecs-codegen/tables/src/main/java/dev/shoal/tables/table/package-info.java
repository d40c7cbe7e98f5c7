/** Finds the rows of a sheet, and makes tables, configs and prefabs of them. */
@NullMarked
package dev.shoal.tables.table;

import org.jspecify.annotations.NullMarked;
