/** What games and their systems call: worlds, entities, queries, changes and snapshots. */
@NullMarked
package dev.shoal.world;

import org.jspecify.annotations.NullMarked;
