package dev.shoal.pathing;

import dev.shoal.math.Vec2i;
import dev.shoal.navigation.Pathfinder;
import dev.shoal.navigation.Route;

/** Searches tiles that never change. */
public final class InstantPathfinder extends TerrainReader implements Pathfinder {
    private final Search search;

    public InstantPathfinder(Tiles tiles) {
        super(() -> tiles);
        search = new Search(tiles);
    }

    @Override
    public Route find(Vec2i from, Vec2i goal, int size) {
        search.run(from.x(), from.y(), goal.x(), goal.y(), Tiles.requireSize(size), Long.MAX_VALUE);
        return search.into(new Trail(), 0);
    }
}
