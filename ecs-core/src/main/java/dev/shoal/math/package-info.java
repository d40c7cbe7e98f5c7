/**
 * Fixed-point numbers, vectors, rotations and random numbers that give the same bits on every machine.
 *
 * <p>A <em>step</em> is 2^-16, the gap between neighbouring {@link dev.shoal.math.Fix} values. Overflow wraps, alike
 * everywhere; with {@code -Dshoal.checked=true} it throws.
 */
@NullMarked
package dev.shoal.math;

import org.jspecify.annotations.NullMarked;
