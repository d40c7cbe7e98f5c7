package dev.shoal.brawler.schema;

import dev.shoal.brawler.schema.Tuning.Buff;
import dev.shoal.brawler.schema.Tuning.Hero;
import dev.shoal.data.Ref;
import dev.shoal.math.Vec2;
import dev.shoal.schema.Component;
import dev.shoal.schema.EntityType;
import dev.shoal.schema.Event;
import dev.shoal.schema.Input;
import dev.shoal.schema.Range;
import dev.shoal.schema.Signal;
import dev.shoal.schema.Singleton;
import dev.shoal.schema.Unsent;
import dev.shoal.world.Entity;
import dev.shoal.world.TickTimer;

/** The heroes. */
public final class Fighters {
    public static final int HEROES = 4;

    private Fighters() {}

    @Input
    public record Pad(
            @Range(min = -1, max = 1, fractionBits = Pad.MOVE_BITS)
            Vec2 move,

            @Range(min = -1, max = 1, fractionBits = Pad.AIM_BITS)
            Vec2 aim,

            boolean fire) {
        public static final int MOVE_BITS = 3;
        public static final int AIM_BITS = 6;
        public static final Pad STILL = new Pad(Vec2.ZERO, Vec2.ZERO, false);

        /** From two directions of any length, rounded as a match would send them. */
        public static Pad of(Vec2 move, Vec2 aim, boolean fire) {
            return new Pad(rounded(move.normalise(), MOVE_BITS), rounded(aim.normalise(), AIM_BITS), fire);
        }

        private static Vec2 rounded(Vec2 unit, int bits) {
            return Vec2.of(
                            unit.x().times(1L << bits).round(),
                            unit.y().times(1L << bits).round())
                    .dividedBy(1L << bits);
        }
    }

    @EntityType
    public record Champion(Arena.Body body, Fighter fighter, Health health, Motion motion, Arena.Gun gun) {}

    /** {@code quietTicks} counts since the player last did anything. */
    @Component
    public record Fighter(
            int seat,
            int team,
            Ref<Hero> hero,
            int knockOuts,
            @Unsent int quietTicks,
            boolean bot) {}

    @Component
    public record Health(int points) {}

    /** What a hero means to do. One who is down has none. */
    @Component
    public record Motion(@Unsent Vec2 move, @Unsent boolean fire) {}

    @Component
    public record Down(TickTimer respawn) {}

    @Component
    public record Boost(Ref<Buff> buff, TickTimer ends) {}

    /** {@code seat} is that of the shooter, or -1 for a turret. */
    @Signal
    public record Wound(Entity victim, int damage, int seat) {}

    /** {@code by} is a seat, or -1 for a turret. */
    @Event
    public record KnockOut(int seat, int by) {}

    @Singleton
    public record Bout(boolean over, int winningTeam) {}
}
