package dev.shoal.trial;

import dev.shoal.math.Rng;
import dev.shoal.schema.Game;
import dev.shoal.schema.Input;
import dev.shoal.schema.Length;
import dev.shoal.schema.PerTick;
import dev.shoal.schema.Singleton;
import dev.shoal.schema.Start;
import dev.shoal.world.Grid;
import dev.shoal.world.Inputs;

/** Folds every input into a sum. Its random field makes a snapshot of many pieces. */
@Game(ticksPerSecond = 60, systems = Tally.Count.class)
final class Tally {
    static final int SIDE = 200;

    @Input
    record Pad(long left, long right) {}

    @Singleton
    record Sum(long value, @Length({SIDE, SIDE}) Grid<Integer> field) {}

    private Tally() {}

    static final class Count {
        @Start
        static void sow(SumMut sum, Rng random) {
            for (int at = 0; at < SIDE * SIDE; at++) {
                sum.field().set(at % SIDE, at / SIDE, random.nextInt(Integer.MAX_VALUE));
            }
        }

        @PerTick
        static void count(SumMut sum, Inputs<Pad> pads) {
            for (int seat = 0; seat < pads.seats(); seat++) {
                sum.value(sum.value() * 31
                        + pads.current(seat).left()
                        + pads.current(seat).right());
            }
        }
    }
}
