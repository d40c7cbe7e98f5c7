package dev.shoal.trial.groups;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.math.Fix;
import dev.shoal.world.Clock;
import dev.shoal.world.Snapshot;
import dev.shoal.world.Tick;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SystemGroupsTest {
    private final FactoryWorld world = FactoryWorld.create(1);

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void aGroupRunsEveryNthTickWithALongerDeltaAndHearsAllThatWasSentMeanwhile() {
        step(8);

        DiaryView diary = DiaryView.of(world);
        assertThat(diary.paintDeltas()).hasSize(3).containsOnly(Fix.ratio(3, 64));
        assertThat(diary.bells()).containsExactly(1L, 2L, 3L, 4L, 5L, 6L, 7L);
        assertThat(diary.crates()).containsExactly(1, 2, 3, 4, 5, 6, 7);
    }

    @Test
    void oneConditionStopsAllThatIsWithinAndOnlyAKeepingGroupCatchesUp() {
        HoursMut.of(world).closed(true);
        step(5);
        HoursMut.of(world).closed(false);
        step(2);

        DiaryView diary = DiaryView.of(world);
        assertThat(diary.missable()).containsExactly(6L, 7L);
        assertThat(diary.bells()).containsExactly(1L, 2L, 3L, 4L, 5L, 6L, 7L);
        assertThat(diary.locks()).isEqualTo(7);
    }

    @Test
    void aGroupThatIsSwitchedOffKeepsItsSignalsAndASystemDoesNot() {
        world.setEnabled(Factory.Storing.class, false);
        world.setEnabled(Factory.Paint.class, false);
        step(4);
        world.setEnabled(Factory.Storing.class, true);
        world.setEnabled(Factory.Paint.class, true);
        step(3);

        assertThat(DiaryView.of(world).crates()).containsExactly(1, 2, 3, 4, 5, 6, 7);
        assertThat(DiaryView.of(world).bells()).containsExactly(5L, 6L, 7L);
    }

    @Test
    void aGroupCanPutItsSystemsOnAClock() {
        step(2);
        HoursMut.of(world).clock(Clock.REAL_TIME.frozenFor(new Tick(2, 64, Fix.ratio(1, 64)), 2));
        step(4);

        assertThat(DiaryView.of(world).weldTicks()).containsExactly(1L, 2L, 2L, 2L, 3L, 4L);
        assertThat(DiaryView.of(world).paintDeltas()).containsExactly(Fix.ratio(3, 64), Fix.ZERO);
    }

    @Test
    void keptSignalsRollBackAndAreSaved() {
        step(3);
        try (Snapshot waiting = world.snapshot();
                FactoryWorld loaded = FactoryWorld.create(1)) {
            step(2);
            world.restore(waiting);
            loaded.load(world.toBytes());
            world.step();
            loaded.step();

            assertThat(DiaryView.of(loaded).bells()).containsExactly(1L, 2L, 3L, 4L);
            assertThat(loaded.checksum()).isEqualTo(world.checksum());
            assertThat(waiting.toText()).contains("#kept Paint Bell");
        }
    }

    private void step(int ticks) {
        for (int i = 0; i < ticks; i++) {
            world.step();
        }
    }
}
