/** Shapes in the plane and in space, and the questions that systems and views ask about them. */
@NullMarked
package dev.shoal.collision;

import org.jspecify.annotations.NullMarked;
