/** Finds the shapes whose bounding boxes overlap. All of it is a cache, and no result depends on the shape of a tree. */
@NullMarked
package dev.shoal.physics.broadphase;

import org.jspecify.annotations.NullMarked;
