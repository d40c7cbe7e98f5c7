/** The brawler's command line. */
@NullMarked
package dev.shoal.brawler.launcher;

import org.jspecify.annotations.NullMarked;
