/** Indexes colliders, and answers queries and finds contacts among them. */
@NullMarked
package dev.shoal.spatial;

import org.jspecify.annotations.NullMarked;
