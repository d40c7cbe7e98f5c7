/** Routes on a navigation mesh, and agents that avoid each other. Begin at {@link dev.shoal.navmesh.Navigator}. Y is up, and a game in 2D uses X and Z. */
@Namespace("navmesh")
@NullMarked
package dev.shoal.navmesh;

import dev.shoal.schema.Namespace;
import org.jspecify.annotations.NullMarked;
