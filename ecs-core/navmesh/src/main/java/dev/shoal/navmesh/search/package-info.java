/** The search for the shortest route. */
@NullMarked
package dev.shoal.navmesh.search;

import org.jspecify.annotations.NullMarked;
