/** Prints the lengths of the shortest routes for a file of queries. */
@NullMarked
package dev.shoal.routes;

import org.jspecify.annotations.NullMarked;
