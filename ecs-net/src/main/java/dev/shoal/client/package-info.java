/** A game's way to a relay over the network. */
@NullMarked
package dev.shoal.client;

import org.jspecify.annotations.NullMarked;
