/** Optimal routes on the Moving AI maps, beside gdx-ai. */
@NullMarked
package dev.shoal.bench.navigation;

import org.jspecify.annotations.NullMarked;
