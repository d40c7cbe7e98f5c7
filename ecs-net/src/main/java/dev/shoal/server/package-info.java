/** A relay that listens on a port. */
@NullMarked
package dev.shoal.server;

import org.jspecify.annotations.NullMarked;
