package dev.shoal.match;

import java.util.List;

/**
 * What one {@link Match#advance} did.
 *
 * @param steps the ticks computed, those computed again included
 * @param rolledBackTicks the predicted ticks taken back
 * @param roundTripNanos to the relay and back, smoothed; zero with no relay
 * @param inputDelayTicks from reading an input to the tick that shows it
 */
public record Progress(
        Status status,
        int steps,
        int rolledBackTicks,
        long roundTripNanos,
        int inputDelayTicks,
        List<Notice> notices) {}
