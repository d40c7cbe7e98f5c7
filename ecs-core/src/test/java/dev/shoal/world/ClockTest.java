package dev.shoal.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shoal.math.Fix;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClockTest {
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void itKeepsTheTimeOfACounterThatIsAdvancedInEachTick(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Clock clock = Clock.REAL_TIME;
        long quarters = 0;
        long quartersPerTick = 4;
        long frozenTicksLeft = 0;
        for (int number = 1; number < 2000; number++) {
            Tick now = tick(number);
            long step = frozenTicksLeft > 0 ? 0 : quartersPerTick;
            frozenTicksLeft = Math.max(0, frozenTicksLeft - 1);
            quarters += step;

            assertThat(clock.of(now)).isEqualTo(new Tick(quarters / 4, 64, Fix.ratio(step, 4 * 64)));

            while (random.nextInt(6) == 0) {
                if (random.nextBoolean()) {
                    int count = random.nextInt(9);
                    clock = clock.frozenFor(now, count);
                    frozenTicksLeft = Math.max(frozenTicksLeft, count);
                } else {
                    quartersPerTick = random.nextInt(9);
                    clock = clock.atRate(now, Fix.ratio(quartersPerTick, 4));
                }
                assertThat(clock.of(now).number()).isEqualTo(quarters / 4);
            }
        }
    }

    @Test
    void aTimerWaitsThroughAFreezeOfItsClockAndOfTheClockThatThisRunsOn() {
        Clock world = Clock.REAL_TIME.frozenFor(tick(10), 4);
        Clock own = Clock.REAL_TIME.frozenFor(world.of(tick(10)), 3);
        TickTimer timer = TickTimer.after(own.of(world.of(tick(10))), 5);

        assertThat(timer.isDue(own.of(world.of(tick(21))))).isFalse();
        assertThat(timer.isDue(own.of(world.of(tick(22))))).isTrue();
    }

    @Test
    void itRefusesToRunBackwards() {
        assertThatThrownBy(() -> Clock.REAL_TIME.atRate(tick(1), Fix.of(-1))).hasMessageContaining("from 0 to 1,000");
        assertThatThrownBy(() -> Clock.REAL_TIME.frozenFor(tick(1), -1)).hasMessageContaining("-1 ticks");
    }

    private static Tick tick(long number) {
        return new Tick(number, 64, Fix.ratio(1, 64));
    }
}
