/** The relay: rooms that order inputs, own the clock, compare checksums and pass on snapshots. It needs no game classes. */
@NullMarked
package dev.shoal.relay;

import org.jspecify.annotations.NullMarked;
