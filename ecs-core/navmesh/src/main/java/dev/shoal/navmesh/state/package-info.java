/** What navigation keeps in a world's state, and the caches that follow that. */
@NullMarked
package dev.shoal.navmesh.state;

import org.jspecify.annotations.NullMarked;
