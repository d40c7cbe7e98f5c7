/** The command line that the games share: headless, in a window, online, and from a save or a replay. */
@NullMarked
package dev.shoal.stage.launch;

import org.jspecify.annotations.NullMarked;
