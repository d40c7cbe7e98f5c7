package dev.shoal.trial.twin.order;

import dev.shoal.schema.Game;
import dev.shoal.trial.twin.Twin.First;
import dev.shoal.trial.twin.Twin.Knob;
import dev.shoal.trial.twin.Twin.Second;

@Game(
        ticksPerSecond = 10,
        systems = {Second.class, First.class},
        schema = Knob.class)
public final class Twin {}
