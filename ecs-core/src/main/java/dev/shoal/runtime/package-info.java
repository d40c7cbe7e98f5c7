/**
 * The engine behind {@link dev.shoal.world.World}. Its public types are for generated code and for Shoal's other
 * modules: a game never names them, and only passes on a generated world's {@code GAME}.
 */
@NullMarked
package dev.shoal.runtime;

import org.jspecify.annotations.NullMarked;
