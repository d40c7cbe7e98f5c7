package dev.shoal.match;

import org.jspecify.annotations.Nullable;

/** The local players' controls, for a source that goes by the tick, such as a script or a bot. */
@FunctionalInterface
public interface TickInputSource {
    /** A seat's {@code @Input} record for a tick, or null for all zeros. A match asks once for each tick in turn, online some ticks before it shows that one. */
    @Nullable
    Object read(int seat, long tick);
}
