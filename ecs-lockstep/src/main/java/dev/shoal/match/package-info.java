/** Matches in every mode, their replays and their desync reports. */
@NullMarked
package dev.shoal.match;

import org.jspecify.annotations.NullMarked;
