package dev.shoal.brawler.schema;

import dev.shoal.data.Prefab;
import dev.shoal.data.Ref;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.schema.Config;
import dev.shoal.schema.Key;
import dev.shoal.schema.Range;
import dev.shoal.schema.Setup;
import dev.shoal.schema.Table;
import java.util.List;

/** What the sheets in src/main/sheets fill, and what a match chooses. */
public final class Tuning {
    private Tuning() {}

    @Config
    public record Rules(
            @Range(min = 1, max = 1000) int knockOutsToWin,
            Fix respawnSeconds,
            Fix pickupSeconds,
            Fix idleSeconds,
            List<Vec2> spawns) {
        public Rules {
            if (spawns.size() != Fighters.HEROES) {
                throw new IllegalArgumentException(
                        "spawns needs a point for each of the " + Fighters.HEROES + " heroes");
            }
        }
    }

    @Table
    public record Hero(
            @Key String name,
            @Range(min = 0, max = 100) Fix speed,
            @Range(min = 1, max = 10_000) int health,
            Ref<Weapon> weapon) {}

    @Table
    public record Weapon(
            @Key String name,
            int damage,
            Fix reloadSeconds,
            @Range(min = 1, max = 1000) Fix bulletSpeed,
            @Range(min = 0, max = 100) Fix range,
            @Range(min = 1, max = 50) int pellets,
            @Range(min = 0, max = 180) Fix spreadDegrees) {}

    /** {@code speed} and {@code damage} are the shares that it adds. */
    @Table
    public record Buff(@Key String name, int heal, Fix seconds, Fix speed, Fix damage) {}

    /** One thing in the arena. */
    @Table
    public record Piece(Ref<Prefab> prefab, Vec2 at, Fix degrees) {}

    /** Two against two, or each for themselves. */
    @Setup
    public record Mode(boolean teams) {}
}
