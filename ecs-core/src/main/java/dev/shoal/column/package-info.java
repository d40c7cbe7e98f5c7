/** Arithmetic on a field of many entities at once, in SIMD lanes where the JVM has them. */
@NullMarked
package dev.shoal.column;

import org.jspecify.annotations.NullMarked;
