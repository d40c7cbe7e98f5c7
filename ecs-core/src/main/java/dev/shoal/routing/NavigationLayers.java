package dev.shoal.routing;

import dev.shoal.codec.CollectionHandle;
import dev.shoal.extension.StateView;
import dev.shoal.hosting.StateRecord;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import dev.shoal.navigation.Route;
import dev.shoal.navigation.Terrain;
import dev.shoal.pathing.Tiles;
import dev.shoal.world.Draw;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Draws the terrain, and the searches on it. */
record NavigationLayers(StateRecord terrain, StateRecord searches) {
    private static final int BLOCKED = 0x4A5568;
    private static final int OPEN = 0x171E29;

    /** A cell is so much browner for each multiple of the cheapest cost. */
    private static final int DEARER = 0x120A00;

    private static final int MAX_SHADE = 6;

    void drawTerrain(StateView state, Draw draw) {
        Tiles tiles = new StoredTerrain(state, terrain, _ -> {}).refresh();
        int[] colours = new int[tiles.width() * tiles.height()];
        Arrays.setAll(colours, cell -> tiles.cost(cell % tiles.width(), cell / tiles.width()));
        int cheapest = IntStream.of(colours)
                .filter(cost -> cost != Terrain.BLOCKED)
                .min()
                .orElse(1);
        Arrays.setAll(
                colours,
                cell -> colours[cell] == Terrain.BLOCKED
                        ? BLOCKED
                        : OPEN + DEARER * Math.min(MAX_SHADE, Math.ceilDiv(colours[cell], cheapest) - 1));
        if (colours.length > 0) {
            draw.cells(Vec2.ZERO, Fix.ONE, tiles.width(), colours);
        }
    }

    /** The requests that wait, and the goals of the flow fields. */
    void drawSearches(StateView state, Draw draw) {
        CollectionHandle requests =
                searches.list(state, GridNavigator.REQUESTS, RouteQueue.REQUESTS, "The requests for routes");
        for (int i = 0; i < requests.size(); i++) {
            draw.arrow(
                    centre(requests.cell(i, 1), requests.cell(i, 2)),
                    centre(requests.cell(i, 3), requests.cell(i, 4)),
                    Draw.GREY);
        }
        CollectionHandle flows = searches.list(state, GridNavigator.FLOWS, FlowTable.FLOWS, "The flow fields");
        for (int i = 0; i < flows.size(); i++) {
            Vec2 goal = centre(flows.cell(i, 0), flows.cell(i, 1));
            draw.circle(goal, Fix.ONE, Draw.BLUE);
            draw.text(goal, Draw.BLUE, "flow");
        }
    }

    static void drawRoute(Route route, Draw draw) {
        draw.path(
                route.turns().stream()
                        .map(cell -> centre(cell.x(), cell.y()))
                        .map(at -> Vec3.of(at.x(), at.y(), Fix.ZERO))
                        .toList(),
                Fix.ZERO,
                route.reachesGoal() ? Draw.BLUE : Draw.RED);
    }

    private static Vec2 centre(long x, long y) {
        return Vec2.of(x, y).plus(Vec2.of(Fix.HALF, Fix.HALF));
    }
}
