package dev.shoal.trial.groups;

import dev.shoal.math.Fix;
import dev.shoal.schema.Before;
import dev.shoal.schema.Component;
import dev.shoal.schema.Game;
import dev.shoal.schema.OnAdd;
import dev.shoal.schema.PerTick;
import dev.shoal.schema.Signal;
import dev.shoal.schema.Singleton;
import dev.shoal.schema.SystemGroup;
import dev.shoal.world.Changes;
import dev.shoal.world.Clock;
import dev.shoal.world.Inbox;
import dev.shoal.world.Outbox;
import dev.shoal.world.Tick;
import java.util.List;
import java.util.Optional;

/** Groups within groups, of which each system writes down when it ran and what it heard. */
@Game(
        ticksPerSecond = 64,
        systems = {Factory.Ring.class, Factory.DayShift.class, Factory.Lock.class})
final class Factory {
    private Factory() {}

    @Signal
    record Bell(long rung) {}

    @Component
    record Crate(int number) {}

    @Singleton
    record Hours(boolean closed, Clock clock) {}

    @Singleton
    record Diary(
            List<Long> weldTicks,
            List<Fix> paintDeltas,
            List<Long> bells,
            List<Integer> crates,
            List<Long> missable,
            int locks) {}

    @SystemGroup({Weld.class, Finishing.class})
    static final class DayShift {
        @Before
        static Optional<Tick> open(HoursView hours, Tick tick) {
            return hours.closed() ? Optional.empty() : Optional.of(hours.clock().of(tick));
        }
    }

    @SystemGroup(
            value = {Paint.class, Storing.class},
            every = 3,
            phase = 1,
            keepsSignals = true)
    static final class Finishing {}

    @SystemGroup(Stack.class)
    static final class Storing {}

    static final class Ring {
        @PerTick
        static void ring(Outbox<Bell> bells, Changes changes, Tick tick) {
            bells.send(new Bell(tick.number()));
            changes.spawn(new Crate((int) tick.number()));
        }
    }

    static final class Weld {
        @PerTick
        static void weld(Inbox<Bell> bells, DiaryMut diary, Tick tick) {
            diary.weldTicks().add(tick.number());
            bells.forEach(bell -> diary.missable().add(bell.rung()));
        }
    }

    static final class Paint {
        @PerTick
        static void paint(Inbox<Bell> bells, DiaryMut diary, Tick tick) {
            diary.paintDeltas().add(tick.delta());
            bells.forEach(bell -> diary.bells().add(bell.rung()));
        }
    }

    static final class Stack {
        @OnAdd
        static void stack(Crate crate, DiaryMut diary) {
            diary.crates().add(crate.number());
        }
    }

    static final class Lock {
        @PerTick
        static void lock(DiaryMut diary) {
            diary.locks(diary.locks() + 1);
        }
    }
}
