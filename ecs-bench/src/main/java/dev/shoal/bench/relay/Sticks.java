package dev.shoal.bench.relay;

import dev.shoal.schema.Game;
import dev.shoal.schema.Input;
import dev.shoal.schema.PerTick;
import dev.shoal.schema.Singleton;
import dev.shoal.world.Inputs;

/** The least game that needs its input: four bytes a player, 30 times a second. */
@Game(ticksPerSecond = Sticks.RATE, systems = Sticks.Add.class)
final class Sticks {
    static final int RATE = 30;

    @Input
    record Pad(int bits) {}

    @Singleton
    record Sum(long value) {}

    private Sticks() {}

    static final class Add {
        @PerTick
        static void add(SumMut sum, Inputs<Pad> pads) {
            for (int seat = 0; seat < pads.seats(); seat++) {
                sum.value(sum.value() * 31 + pads.current(seat).bits());
            }
        }
    }
}
