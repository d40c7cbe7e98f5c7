package dev.shoal.tables.machine;

import dev.shoal.math.Fix;
import dev.shoal.math.Rng;
import dev.shoal.math.Vec2;
import dev.shoal.schema.Action;
import dev.shoal.schema.Component;
import dev.shoal.schema.Condition;
import dev.shoal.schema.Game;
import dev.shoal.schema.Length;
import dev.shoal.schema.LocalTime;
import dev.shoal.schema.Sparse;
import dev.shoal.schema.StateMachine;
import dev.shoal.schema.Struct;
import dev.shoal.world.Clock;
import dev.shoal.world.Tick;
import java.util.List;

/** Guards who walk, strike, die and rise again. Each writes what its machine does into its diary. */
@Game(ticksPerSecond = 10, systems = GuardsMachine.class)
final class Castle {
    @Component
    record Legs(int speed) {}

    @Component
    record Sword(int damage, Vec2 reach, @Length(8) String rune) {}

    @Component
    @Sparse
    record Shield() {}

    @Component
    record Life(int points, boolean angry, Clock clock) {}

    @Component
    record Diary(List<Note> notes) {}

    @Struct
    record Note(@Length(24) String text) {}

    @StateMachine(components = {Legs.class, Sword.class, Shield.class})
    static final class Guards {
        @LocalTime
        static Tick time(LifeView life, Tick tick) {
            return life.clock().of(tick);
        }

        @Condition
        static boolean weakerThan(LifeView life, int points) {
            return life.points() < points;
        }

        @Condition
        static boolean angry(LifeView life) {
            return life.angry();
        }

        @Condition
        static boolean lucky(Rng rng, Fix odds) {
            return rng.chance(odds);
        }

        @Action
        static void note(DiaryMut diary, String text) {
            diary.notes().add(new Note(text));
        }

        @Action
        static void showSword(DiaryMut diary, SwordView sword) {
            diary.notes().add(new Note("sword " + sword.damage()));
        }

        @Action
        static void hurry(LegsMut legs) {
            legs.speed(legs.speed() + 1);
        }

        @Action
        static void heal(LifeMut life, int points) {
            life.points(points);
        }
    }
}
