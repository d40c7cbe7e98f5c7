package dev.shoal.boids.schema;

import dev.shoal.boids.schema.Shoals.Circuit;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.schema.Config;
import dev.shoal.schema.Range;
import dev.shoal.schema.Struct;

/** Every number of the game. rules.csv gives them, and says what each is. */
@Config
public record Rules(
        Start start,
        Flocking flocking,
        Hunting hunting,
        @Range(min = 1, max = Rules.MOST) int matchSeconds) {
    public static final int MAX_FISH = 5_000_000;

    /** Of a length, a speed or a time. */
    static final int MOST = 30_000;

    @Struct
    public record Start(
            @Range(min = 1, max = MAX_FISH) int fish,
            @Range(min = -MOST, max = MOST) Vec3 leftSpawner,
            @Range(min = -MOST, max = MOST) Vec3 rightSpawner,
            @Range(min = 0, max = MOST) Fix spawnRadius,
            @Range(min = -MOST, max = MOST) Circuit firstTarget,
            @Range(min = -MOST, max = MOST) Circuit secondTarget,
            @Range(min = -MOST, max = MOST) Vec3 sharks,
            @Range(min = 0, max = MOST) Fix sharkSpacing) {}

    @Struct
    public record Flocking(
            @Range(min = 0, max = MOST) Fix cellSize,
            @Range(min = 0, max = 100) Fix targetWeight,
            @Range(min = 0, max = MOST) Fix fearRadius,
            @Range(min = 0, max = MOST) Fix speed,
            @Range(min = 0, max = MOST) Fix sinkSpeed,
            @Range(min = 0, max = MOST) Fix sinkSeconds) {}

    @Struct
    public record Hunting(
            @Range(min = 0, max = MOST) Fix speed,
            @Range(min = 0, max = 10) Fix speedPerScale,
            @Range(min = 0, max = MOST) Fix turnDegrees,
            @Range(min = 0, max = 10) Fix dashFactor,
            @Range(min = 0, max = MOST) Fix dashSeconds,
            @Range(min = 0, max = MOST) Fix cooldownSeconds,
            @Range(min = 0, max = MOST) Fix biteRadius,
            @Range(min = 0, max = 100) Fix shareToGrow,
            @Range(min = 1, max = 100) Fix maxScale) {}

    public Rules {
        requirePositive("flocking.cellSize", flocking.cellSize.raw());
        requirePositive("hunting.shareToGrow", hunting.shareToGrow.raw());
        requirePositive("start.firstTarget.periodSeconds", start.firstTarget.periodSeconds());
        requirePositive("start.secondTarget.periodSeconds", start.secondTarget.periodSeconds());
    }

    /** The sea grows with the shoal, so a cell holds about as many fish at any size. */
    public Rules forFish(int fish) {
        if (fish < 1 || fish > MAX_FISH) {
            throw new IllegalArgumentException("The game takes from 1 to " + MAX_FISH + " fish, not " + fish);
        }
        Fix unit = Fix.ratio(fish, start.fish).pow(Fix.ratio(1, 3));
        return new Rules(
                new Start(
                        fish,
                        start.leftSpawner.times(unit),
                        start.rightSpawner.times(unit),
                        start.spawnRadius.times(unit),
                        scaled(start.firstTarget, unit),
                        scaled(start.secondTarget, unit),
                        start.sharks.times(unit),
                        start.sharkSpacing.times(unit)),
                new Flocking(
                        flocking.cellSize,
                        flocking.targetWeight,
                        flocking.fearRadius.times(unit),
                        flocking.speed.times(unit),
                        flocking.sinkSpeed.times(unit),
                        flocking.sinkSeconds),
                new Hunting(
                        hunting.speed.times(unit),
                        hunting.speedPerScale,
                        hunting.turnDegrees,
                        hunting.dashFactor,
                        hunting.dashSeconds,
                        hunting.cooldownSeconds,
                        hunting.biteRadius.times(unit),
                        hunting.shareToGrow,
                        hunting.maxScale),
                matchSeconds);
    }

    private static Circuit scaled(Circuit circuit, Fix unit) {
        return new Circuit(
                circuit.centre().times(unit),
                circuit.radius().times(unit),
                circuit.periodSeconds(),
                circuit.startDegrees());
    }

    private static void requirePositive(String name, long value) {
        if (value <= 0) {
            throw new IllegalArgumentException(name + " must be above 0");
        }
    }
}
