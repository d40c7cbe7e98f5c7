package dev.shoal.pathing;

import dev.shoal.math.Vec2i;
import dev.shoal.navigation.Terrain;
import java.util.function.Supplier;

/** A terrain that reads some tiles. */
public class TerrainReader implements Terrain {
    private final Supplier<Tiles> tiles;

    /** {@code tiles} throws once they may not be read. */
    public TerrainReader(Supplier<Tiles> tiles) {
        this.tiles = tiles;
    }

    @Override
    public final int width() {
        return tiles.get().width();
    }

    @Override
    public final int height() {
        return tiles.get().height();
    }

    @Override
    public final int cost(Vec2i cell) {
        return tiles.get().cost(cell);
    }

    @Override
    public final boolean fits(Vec2i cell, int size) {
        return tiles.get().fits(cell, size);
    }

    @Override
    public final boolean isClear(Vec2i from, Vec2i to, int size) {
        return tiles.get().isClear(from, to, size);
    }
}
