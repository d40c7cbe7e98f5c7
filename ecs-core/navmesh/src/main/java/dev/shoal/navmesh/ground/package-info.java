/** A mesh as it is during a match, with the costs of its areas, its obstacles and its links; and the queries on that. */
@NullMarked
package dev.shoal.navmesh.ground;

import org.jspecify.annotations.NullMarked;
