/** The testbed's window. */
@NullMarked
package dev.shoal.testbed.view;

import org.jspecify.annotations.NullMarked;
