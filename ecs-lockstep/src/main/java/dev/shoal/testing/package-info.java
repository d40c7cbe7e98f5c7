/** A kit for testing games: a seeded network in memory, and a check of determinism. */
@NullMarked
package dev.shoal.testing;

import org.jspecify.annotations.NullMarked;
