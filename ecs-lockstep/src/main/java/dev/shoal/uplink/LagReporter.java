package dev.shoal.uplink;

import dev.shoal.bounds.Nanos;
import dev.shoal.link.Link;
import dev.shoal.wire.SeatChange;
import dev.shoal.wire.WireMessage;

/** Tells the server how far behind its input a thin client shows the others, whenever that has changed. */
public final class LagReporter {
    private static final long INTERVAL_NANOS = 250 * Nanos.MILLISECOND;

    /** More than half a tick, so that a lag near the middle of two is not reported back and forth. */
    private static final double TOLERANCE_TICKS = 0.75;

    private double lagTicks;
    private int reported = -1;
    private long waitedNanos = INTERVAL_NANOS;

    public void measure(double ticks) {
        lagTicks = ticks;
    }

    /** The link is new. */
    public void resume() {
        reported = -1;
    }

    public void pump(Link link, long nanos) {
        waitedNanos += nanos;
        if (waitedNanos >= INTERVAL_NANOS
                && lagTicks > 0
                && (reported < 0 || Math.abs(lagTicks - reported) > TOLERANCE_TICKS)) {
            waitedNanos = 0;
            reported = Math.clamp(Math.round(lagTicks), 0, SeatChange.ViewLag.MAX_TICKS);
            new WireMessage.ViewLag(reported).sendTo(link);
        }
    }
}
