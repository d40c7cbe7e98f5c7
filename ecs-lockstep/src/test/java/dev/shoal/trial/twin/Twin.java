package dev.shoal.trial.twin;

import dev.shoal.math.Rng;
import dev.shoal.schema.Config;
import dev.shoal.schema.Game;
import dev.shoal.schema.PerTick;
import dev.shoal.schema.Range;

/** Each package below has a game of this name that differs in one thing. */
@Game(
        ticksPerSecond = 10,
        systems = {Twin.First.class, Twin.Second.class},
        schema = Twin.Knob.class)
public final class Twin {
    @Config
    public record Rules(int lives) {}

    @dev.shoal.schema.Input
    public record Knob(@Range(min = 0, max = 3) int turn) {}

    public static final class First {
        @PerTick
        static void run(Rules rules, Rng random) {
            random.nextInt(rules.lives());
        }
    }

    public static final class Second {
        @PerTick
        static void run(Rng random) {
            random.nextInt(2);
        }
    }
}
