/** The testbed's command line. */
@NullMarked
package dev.shoal.testbed.launcher;

import org.jspecify.annotations.NullMarked;
