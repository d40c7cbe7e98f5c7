/** Reads the files of modelling tools at build time, and bakes them. Begin at {@link dev.shoal.levels.LevelFile}. */
@NullMarked
package dev.shoal.levels;

import org.jspecify.annotations.NullMarked;
