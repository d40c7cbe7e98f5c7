package dev.shoal.boids.simulation;

import dev.shoal.boids.schema.Bodies;
import dev.shoal.boids.schema.Rules;
import dev.shoal.boids.schema.Sharks;
import dev.shoal.boids.schema.Shoals;
import dev.shoal.data.DataSource;
import dev.shoal.schema.Game;
import dev.shoal.world.WorldOptions;

/** Sharks hunt a shoal. A world needs {@link Rules}, and has one shark per seat. */
@Game(
        ticksPerSecond = 30,
        schema = {Bodies.class, Shoals.class, Sharks.class},
        systems = {
            Hunters.Obey.class,
            Hatch.class,
            Flock.class,
            Hunters.Swim.class,
            Circle.class,
            Eat.class,
            Remains.Tally.class,
            Hunters.Recover.class,
            Remains.Sink.class,
            Hunters.Grow.class,
            Remains.Vanish.class,
            Referee.class
        })
@SuppressWarnings("exports") // Only the processor reads the list, so the systems need not be public.
public final class Boids {
    private Boids() {}

    /** The rules that the build baked from rules.csv. */
    public static Rules standardRules() {
        return BoidsWorld.GAME
                .readData(DataSource.classPath(Boids.class, "boids-data"))
                .config(Rules.class);
    }

    /** With the standard rules, for so many fish. */
    public static WorldOptions options(int fish, int players) {
        return options(standardRules().forFish(fish), players);
    }

    public static WorldOptions options(Rules rules, int players) {
        if (players > Sharks.MAX_PLAYERS) {
            throw new IllegalArgumentException(
                    "The game takes up to " + Sharks.MAX_PLAYERS + " players, not " + players);
        }
        return WorldOptions.DEFAULT.with(rules).withSeats(players);
    }
}
