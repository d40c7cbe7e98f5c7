/** Hosting and joining from the command line. */
@NullMarked
package dev.shoal.stage.online;

import org.jspecify.annotations.NullMarked;
