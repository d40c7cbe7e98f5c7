/** Spreads a relay's rooms over threads, and carries each connection's messages between its socket's thread and its room's. */
@NullMarked
package dev.shoal.sharding;

import org.jspecify.annotations.NullMarked;
