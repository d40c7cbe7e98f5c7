/** The brawler's systems, and the brain of its bots. */
@NullMarked
package dev.shoal.brawler.simulation;

import org.jspecify.annotations.NullMarked;
