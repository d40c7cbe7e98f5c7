package dev.shoal.trial.twin.rate;

import dev.shoal.schema.Game;
import dev.shoal.trial.twin.Twin.First;
import dev.shoal.trial.twin.Twin.Knob;
import dev.shoal.trial.twin.Twin.Second;

@Game(
        ticksPerSecond = 20,
        systems = {First.class, Second.class},
        schema = Knob.class)
public final class Twin {}
