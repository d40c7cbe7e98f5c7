/** A thin client's updates: each coded against one that the client has, and the two ends that keep those. */
@NullMarked
package dev.shoal.stream;

import org.jspecify.annotations.NullMarked;
