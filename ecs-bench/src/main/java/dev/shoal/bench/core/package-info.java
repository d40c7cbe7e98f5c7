/** Moving, spawning and changing entities, in Shoal and in each peer. */
@NullMarked
package dev.shoal.bench.core;

import org.jspecify.annotations.NullMarked;
