/** The replay file. docs/replays.md gives the format. */
@NullMarked
package dev.shoal.replay;

import org.jspecify.annotations.NullMarked;
