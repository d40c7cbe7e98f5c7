/** Draws the brawler, and reads its keys. */
@NullMarked
package dev.shoal.brawler.view;

import org.jspecify.annotations.NullMarked;
