/** Avoidance between agents. Its numbers are in units and seconds. */
@NullMarked
package dev.shoal.navmesh.crowd;

import org.jspecify.annotations.NullMarked;
