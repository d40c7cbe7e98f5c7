/** Load on a relay in a process of its own, beside a bare QUIC echo. */
@NullMarked
package dev.shoal.bench.relay;

import org.jspecify.annotations.NullMarked;
