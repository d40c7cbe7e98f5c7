package dev.shoal.boids.simulation;

import dev.shoal.boids.schema.Bodies;
import dev.shoal.boids.schema.Rules;
import dev.shoal.boids.schema.Sharks;
import dev.shoal.boids.schema.Shoals;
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

    public static WorldOptions options(int fish, int players) {
        if (players > Sharks.MAX_PLAYERS) {
            throw new IllegalArgumentException(
                    "The game takes up to " + Sharks.MAX_PLAYERS + " players, not " + players);
        }
        return WorldOptions.DEFAULT.with(Rules.forFish(fish)).withSeats(players);
    }
}
