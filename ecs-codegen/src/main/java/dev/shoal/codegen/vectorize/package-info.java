/**
 * Compiles a job's body to short loops over arrays of doubles, which the JIT puts in SIMD lanes. {@code Lowering} turns
 * the source into a {@code Graph}, {@code Schedule} cuts that into loops, and {@code LanesWriter} writes them.
 */
@NullMarked
package dev.shoal.codegen.vectorize;

import org.jspecify.annotations.NullMarked;
