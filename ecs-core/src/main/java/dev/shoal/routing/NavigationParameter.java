package dev.shoal.routing;

import dev.shoal.math.Vec2i;
import dev.shoal.navigation.Flow;
import dev.shoal.navigation.Navigation;
import dev.shoal.pathing.TerrainReader;
import dev.shoal.pathing.Tiles;
import dev.shoal.world.Entity;
import java.util.function.Supplier;

/** A system's {@link Navigation}. It checks the arguments, and passes them on. */
final class NavigationParameter extends TerrainReader implements Navigation {
    private final Supplier<GridNavigator> navigator;

    NavigationParameter(Supplier<GridNavigator> navigator) {
        super(() -> navigator.get().tiles());
        this.navigator = navigator;
    }

    @Override
    public void reset(int width, int height, int cost) {
        navigator
                .get()
                .reset(
                        Tiles.require("A terrain's width", width, 1, MAX_SIDE),
                        Tiles.require("A terrain's height", height, 1, MAX_SIDE),
                        requireCost(cost));
    }

    @Override
    public void fill(Vec2i corner, Vec2i size, int cost) {
        withTerrain().fill(corner, size, requireCost(cost));
    }

    @Override
    public void setBudget(int nodesPerTick) {
        navigator.get().setBudget(Tiles.require("A budget", nodesPerTick, 1, Integer.MAX_VALUE));
    }

    @Override
    public void request(Entity asker, Vec2i from, Vec2i goal, int size) {
        withTerrain().request(asker, from, goal, Tiles.requireSize(size));
    }

    @Override
    public Flow flow(Vec2i from, Vec2i goal, int size) {
        return withTerrain().flow(from, goal, Tiles.requireSize(size));
    }

    private GridNavigator withTerrain() {
        GridNavigator running = navigator.get();
        if (running.tiles().width() == 0) {
            throw new IllegalStateException(
                    "There is no terrain yet. Call Navigation.reset first, as in a @Start method.");
        }
        return running;
    }

    private static int requireCost(int cost) {
        return Tiles.require("A cell's cost", cost, BLOCKED, MAX_COST);
    }
}
