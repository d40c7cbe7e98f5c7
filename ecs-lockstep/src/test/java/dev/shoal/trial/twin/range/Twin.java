package dev.shoal.trial.twin.range;

import dev.shoal.schema.Game;
import dev.shoal.schema.Range;
import dev.shoal.trial.twin.Twin.First;
import dev.shoal.trial.twin.Twin.Second;

@Game(
        ticksPerSecond = 10,
        systems = {First.class, Second.class})
public final class Twin {
    @dev.shoal.schema.Input
    public record Knob(@Range(min = 0, max = 2) int turn) {}
}
