package dev.shoal.boids.schema;

import dev.shoal.boids.schema.Shoals.Circuit;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.schema.Config;
import dev.shoal.schema.Struct;

/** Every number of the game. Speeds are per second. */
@Config
public record Rules(Start start, Flocking flocking, Hunting hunting, int matchSeconds) {
    public static final int DEFAULT_FISH = 2000;
    public static final int MAX_FISH = 5_000_000;

    @Struct
    public record Start(
            int fish,
            Vec3 leftSpawner,
            Vec3 rightSpawner,
            Fix spawnRadius,
            Circuit firstTarget,
            Circuit secondTarget,
            Vec3 sharks,
            Fix sharkSpacing) {}

    @Struct
    public record Flocking(Fix cellSize, Fix targetWeight, Fix fearRadius, Fix speed, Fix sinkSpeed, Fix sinkSeconds) {}

    /** {@code shareToGrow} is the part of all the fish that adds one to a shark's scale. */
    @Struct
    public record Hunting(
            Fix speed,
            Fix speedPerScale,
            Fix turnDegrees,
            Fix dashFactor,
            Fix dashSeconds,
            Fix cooldownSeconds,
            Fix biteRadius,
            Fix shareToGrow,
            Fix maxScale) {}

    /** The standard rules. The sea grows with the shoal, so a cell holds about as many fish at any size. */
    public static Rules forFish(int fish) {
        if (fish < 1 || fish > MAX_FISH) {
            throw new IllegalArgumentException("The game takes from 1 to " + MAX_FISH + " fish, not " + fish);
        }
        Fix unit = Fix.ratio(fish, DEFAULT_FISH).pow(Fix.ratio(1, 3));
        Start start = new Start(
                fish,
                Vec3.of(-75, 27, 160).times(unit),
                Vec3.of(75, 27, 160).times(unit),
                unit.times(25),
                new Circuit(Vec3.of(15, 28, 160).times(unit), unit.times(50), 11, 0),
                new Circuit(Vec3.of(-15, 28, 164).times(unit), unit.times(50), 9, 90),
                Vec3.of(0, 19, 58).times(unit),
                unit.times(10));
        Flocking flocking = new Flocking(Fix.of(8), Fix.TWO, unit.times(30), unit.times(25), unit.times(5), Fix.TWO);
        Hunting hunting = new Hunting(
                unit.times(25),
                Fix.parse("0.2"),
                Fix.of(60),
                Fix.TWO,
                Fix.parse("1.5"),
                Fix.of(4),
                unit.times(8),
                Fix.parse("0.15"),
                Fix.TWO);
        return new Rules(start, flocking, hunting, 180);
    }
}
