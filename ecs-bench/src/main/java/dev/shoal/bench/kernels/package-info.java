/** The column kernels, each against its scalar twin. */
@NullMarked
package dev.shoal.bench.kernels;

import org.jspecify.annotations.NullMarked;
