/** Where a fleet's lobbies and relays find each other: values under leases, and channels. */
@NullMarked
package dev.shoal.directory;

import org.jspecify.annotations.NullMarked;
