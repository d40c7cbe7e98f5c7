/** The testbed's scenes, and dragging with the mouse. */
@NullMarked
package dev.shoal.testbed.simulation;

import org.jspecify.annotations.NullMarked;
