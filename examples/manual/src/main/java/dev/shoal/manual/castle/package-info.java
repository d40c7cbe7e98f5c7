/** The examples of the page on physics in 3D. */
@NullMarked
package dev.shoal.manual.castle;

import org.jspecify.annotations.NullMarked;
