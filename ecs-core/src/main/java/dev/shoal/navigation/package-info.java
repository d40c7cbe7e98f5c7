/** Terrain on a grid, routes across it, and flow fields. */
@NullMarked
package dev.shoal.navigation;

import org.jspecify.annotations.NullMarked;
