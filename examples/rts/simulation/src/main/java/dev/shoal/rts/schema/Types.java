package dev.shoal.rts.schema;

import dev.shoal.data.Ref;
import dev.shoal.math.Fix;
import dev.shoal.navigation.Terrain;
import dev.shoal.schema.Key;
import dev.shoal.schema.Range;
import dev.shoal.schema.Setup;
import dev.shoal.schema.Table;
import java.util.List;

/** What the sheets in src/main/sheets fill, and what a match chooses. */
public final class Types {
    private Types() {}

    /** {@code cells} is its size for finding a way. */
    @Table
    public record Troop(
            @Key String name,
            int price,
            Fix trainSeconds,
            @Range(min = 1, max = 100_000) int health,
            @Range(min = 0, max = 10) Fix speed,
            @Range(min = 0, max = 8) Fix radius,
            @Range(min = 1, max = Terrain.MAX_UNIT_SIZE) int cells,
            int damage,
            Fix range,
            Fix reloadSeconds,
            @Range(min = 1, max = 32) int sight) {}

    @Table
    public record Building(
            @Key String name,
            int price,
            @Range(min = 1, max = 100_000) int health,
            @Range(min = 1, max = 16) int cells,
            @Range(min = 1, max = 32) int sight,
            int goldPerSecond,
            List<Ref<Troop>> trains) {}

    /** The side of the map, and the units with which all players together begin. It comes from a player, so it is clamped. */
    @Setup
    public record Field(int side, int units) {
        public static final int MIN_SIDE = 64;
        public static final int MAX_SIDE = 512;
        public static final int MAX_UNITS = 5000;

        public Field {
            side = Math.clamp(side, MIN_SIDE, MAX_SIDE);
            units = Math.clamp(units, 0, mostUnits(side));
        }

        public static int mostUnits(int side) {
            return Math.min(MAX_UNITS, side * side / 50);
        }
    }
}
