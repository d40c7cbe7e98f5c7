/** Distances between convex shapes. It works in doubles, relative to one of the two, with only the operations whose bits Java fixes. */
@NullMarked
package dev.shoal.geometry;

import org.jspecify.annotations.NullMarked;
