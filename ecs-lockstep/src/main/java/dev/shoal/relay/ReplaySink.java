package dev.shoal.relay;

import java.io.IOException;
import java.io.OutputStream;

/** Where a relay's replays go. */
@FunctionalInterface
public interface ReplaySink {
    /**
     * Opens a stream for a match that begins. The relay writes to it and closes it on its own thread, so it must not
     * block. A client chose the room's name: make no path of it.
     */
    OutputStream open(String room) throws IOException;
}
