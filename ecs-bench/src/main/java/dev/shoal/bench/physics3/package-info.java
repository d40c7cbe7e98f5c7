/** Rigid bodies in space, against Jolt, Bullet and ode4j. */
@NullMarked
package dev.shoal.bench.physics3;

import org.jspecify.annotations.NullMarked;
