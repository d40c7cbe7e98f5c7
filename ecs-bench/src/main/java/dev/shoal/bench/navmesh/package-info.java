/** Routes and crowds on a navigation mesh, against recast4j's Detour. */
@NullMarked
package dev.shoal.bench.navmesh;

import org.jspecify.annotations.NullMarked;
