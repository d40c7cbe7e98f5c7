package dev.shoal.daemon;

import java.util.logging.LogManager;

/** Keeps the log open while the relay drains. The JDK's own manager closes it as soon as a shutdown begins. */
public final class LastingLogManager extends LogManager {
    @Override
    public void reset() {
        // The console's handler flushes each record, so there is nothing to close.
    }
}
