/** The messages between clients and a relay, and their bytes. docs/protocol.md gives the format. */
@NullMarked
package dev.shoal.wire;

import org.jspecify.annotations.NullMarked;
