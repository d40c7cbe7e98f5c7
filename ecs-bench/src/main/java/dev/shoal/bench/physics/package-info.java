/** Rigid bodies in the plane, against libGDX's Box2D, JBox2D and dyn4j. */
@NullMarked
package dev.shoal.bench.physics;

import org.jspecify.annotations.NullMarked;
