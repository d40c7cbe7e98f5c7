package dev.shoal.match;

import dev.shoal.wire.Payload;
import java.util.List;

/**
 * What the drivers of a replay file and of a thin client's update history share: no seat, and the viewer's own pace.
 */
abstract sealed class Playback implements Driver permits UpdateHistoryDriver, ReplayDriver {
    int speedPercent = 100;
    boolean paused;

    @Override
    public final List<Integer> seats() {
        return List.of();
    }

    @Override
    public final boolean send(Payload command) {
        return false;
    }

    @Override
    public final void pause(boolean on) {
        paused = on;
    }

    @Override
    public final void speed(int percent) {
        speedPercent = percent;
    }
}
