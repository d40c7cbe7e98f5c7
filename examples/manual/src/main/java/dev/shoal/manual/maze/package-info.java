/** The examples of the page on navigation meshes. */
@NullMarked
package dev.shoal.manual.maze;

import org.jspecify.annotations.NullMarked;
