package dev.shoal.clock;

/**
 * Paces a client by two clocks, both in ticks. The input clock says for which tick to read input, so that the input
 * reaches the relay just in time. The shown clock says which tick to show. It slews towards its goal, running up to a
 * tenth faster or slower, so that motion stays smooth. The gap between the two is the input delay.
 */
public final class TickPacer {
    private static final double MAX_STRETCH = 0.1;
    /** The error at which the shown clock's change of speed reaches {@link #MAX_STRETCH}. */
    private static final double FULL_STRETCH_SECONDS = 0.05;
    /** Further behind than this, the shown clock jumps and the match catches up. */
    private static final double BEHIND_SECONDS = 0.5;
    /** Further ahead than this, it stands still. */
    private static final double AHEAD_SECONDS = 0.1;

    private static final double MIN_TOLERANCE_TICKS = 3;
    private static final double ALMOST_ONE = 0.999;

    private final ClockSync clockSync;
    private final int windowTicks;
    private final int leastDelayTicks;
    private double frameNanos;
    private double input;
    private double shown;
    private double goal;
    private boolean starved;

    public TickPacer(ClockSync clockSync, int windowTicks, int leastDelayTicks) {
        this.clockSync = clockSync;
        this.windowTicks = windowTicks;
        this.leastDelayTicks = leastDelayTicks;
    }

    /** {@code received} is the last tick whose frame is here, and {@code reachable} the last that can be computed. */
    public void elapse(long nanos, long received, long reachable) {
        frameNanos += ((double) nanos - frameNanos) / 16;
        if (clockSync.isKnown()) {
            double slack = clockSync.slackTicks() + clockSync.ticksIn(frameNanos);
            input = Math.max(input, clockSync.arrival() + slack);
            goal = Math.min(clockSync.arrival() + slack - leastDelayTicks, clockSync.departure() - slack + windowTicks);
            goal = clockSync.isRunning() ? goal : Math.max(Math.min(goal, shown), (double) received + ALMOST_ONE);
        }
        double error = goal - shown;
        double stretch = MAX_STRETCH * Math.clamp(error / (FULL_STRETCH_SECONDS * clockSync.ticksPerSecond()), -1, 1);
        double farthest = goal + (clockSync.isRunning() ? tolerance(AHEAD_SECONDS) : 0);
        double next = error > tolerance(BEHIND_SECONDS)
                ? goal
                : Math.min(farthest, shown + clockSync.ticksIn((double) nanos) * (1 + stretch));

        starved = next > (double) reachable + 1;
        shown = Math.max(shown, Math.min(next, (double) reachable + ALMOST_ONE));
        // A tick is not predicted before its own input is read.
        input = Math.max(input, shown);
    }

    /** The world was replaced by one of this tick. */
    public void restart(long tick) {
        shown = (double) tick;
    }

    /** Resets the input clock, because the room that the client now enters may be at an earlier tick. */
    public void forgetInputs() {
        input = 0;
    }

    public long inputTick() {
        return (long) input;
    }

    /** How much of the input tick has passed. */
    public double inputBlend() {
        return input - Math.floor(input);
    }

    public long shownTick() {
        return (long) shown;
    }

    /** The fraction of a tick that has been shown. */
    public double blend(long tick) {
        return shown - (double) tick;
    }

    /** Whether the shown clock is held back for want of frames. */
    public boolean isStarved() {
        return starved;
    }

    /** Whether a tick is too far back for its events to be news. */
    public boolean isPast(long tick) {
        return goal - (double) tick > tolerance(BEHIND_SECONDS) + 1;
    }

    public int inputDelayTicks() {
        return (int) Math.max(0, Math.round(input - shown));
    }

    private double tolerance(double seconds) {
        return Math.max(MIN_TOLERANCE_TICKS, seconds * clockSync.ticksPerSecond());
    }
}
