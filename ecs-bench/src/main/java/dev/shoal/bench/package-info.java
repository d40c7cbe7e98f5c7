/** Runs a suite of benchmarks and turns its times into figures. */
@NullMarked
package dev.shoal.bench;

import org.jspecify.annotations.NullMarked;
