/** Netty's channels as links. Both ends use it, each on one event loop. */
@NullMarked
package dev.shoal.transport;

import org.jspecify.annotations.NullMarked;
