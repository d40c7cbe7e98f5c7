/** The searches behind routes and flow fields. All of it is a cache: each answer follows from the terrain alone. */
@NullMarked
package dev.shoal.pathing;

import org.jspecify.annotations.NullMarked;
