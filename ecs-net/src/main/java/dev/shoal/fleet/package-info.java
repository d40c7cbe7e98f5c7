/** What lobbies and relays keep in the directory, and how they place rooms, move them and route messages by it. */
@NullMarked
package dev.shoal.fleet;

import org.jspecify.annotations.NullMarked;
