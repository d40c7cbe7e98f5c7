/**
 * The engine behind {@link dev.shoal.world.World}. Its public types are for generated code alone: a game never names
 * them.
 */
@NullMarked
package dev.shoal.runtime;

import org.jspecify.annotations.NullMarked;
