package dev.shoal.rts.view;

import dev.shoal.math.Vec2;
import dev.shoal.math.Vec2i;
import dev.shoal.navigation.Pathfinder;
import dev.shoal.navigation.Terrain;
import dev.shoal.rts.schema.BodyView;
import dev.shoal.rts.schema.FogView;
import dev.shoal.rts.schema.Forces;
import dev.shoal.rts.schema.Forces.Fog;
import dev.shoal.rts.schema.OwnerView;
import dev.shoal.rts.schema.SiteView;
import dev.shoal.rts.schema.Types;
import dev.shoal.stage.window.Colours;
import dev.shoal.stage.window.Pen;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.Grid;
import dev.shoal.world.WorldState;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** Draws the map and what one seat sees on it, in cells. A seat of -1 sees everything. */
public final class Atlas {
    private static final int GRASS = 0x3E6B3AFF;
    private static final int SWAMP = 0x2F5550FF;
    private static final int ROCK = 0x77736CFF;
    private static final int UNEXPLORED = 0x07090CFF;
    private static final int UNSEEN = 0x07090C80;

    private final int side;

    /** Per cell. Buildings come and go, so their cells count as grass. */
    private final int[] ground;

    /** A part of the map, in cells. */
    record Area(int left, int bottom, int right, int top) {}

    public Atlas(WorldState state) {
        Pathfinder terrain = state.derive(Pathfinder.OF_STATE);
        side = terrain.width();
        ground = IntStream.range(0, side * side)
                .map(cell -> terrain.cost(Vec2i.of(cell % side, cell / side)))
                .map(cost -> cost == Terrain.BLOCKED ? ROCK : cost > 2 ? SWAMP : 0)
                .toArray();
        for (Entity building : state.query(Filter.of(Forces.Structure.class))) {
            SiteView site = SiteView.of(state, building);
            int cells = state.rows(Types.Building.class).get(site.building()).cells();
            for (int y = site.corner().y(); y < site.corner().y() + cells; y++) {
                Arrays.fill(
                        ground,
                        y * side + site.corner().x(),
                        y * side + site.corner().x() + cells,
                        0);
            }
        }
    }

    public int side() {
        return side;
    }

    /** The whole map, with one sample for so many cells, and each thing as a dot of at least a radius. */
    public void overview(Pen pen, WorldState state, int seat, int cellsPerSample, float radius) {
        Area all = new Area(0, 0, side, side);
        ground(pen, all, cellsPerSample);
        Grid<Short> fog = FogView.of(state).squares();
        for (Entity entity : state.query(Filter.of(Forces.Body.class))) {
            Vec2 at = BodyView.of(state, entity).at();
            if (seat < 0 || Fog.sees(fog, seat, at)) {
                float size = state.has(entity, Forces.Site.class) ? 2.5f : 0;
                pen.bar(
                        at.x().toFloat() - size,
                        at.y().toFloat(),
                        at.x().toFloat() + size,
                        at.y().toFloat(),
                        size,
                        radius,
                        Colours.ofSeat(OwnerView.of(state, entity).seat()));
            }
        }
        fog(pen, state, seat, all);
    }

    void ground(Pen pen, Area area, int cellsPerSample) {
        pen.box(0, 0, side, side, GRASS);
        runs(pen, area, cellsPerSample, 0.06f, (x, y) -> ground[y * side + x]);
    }

    void fog(Pen pen, WorldState state, int seat, Area area) {
        Grid<Short> fog = FogView.of(state).squares();
        if (seat >= 0) {
            runs(pen, area, Fog.CELLS_PER_SQUARE, 0, (x, y) -> {
                int bits = fog.get(x / Fog.CELLS_PER_SQUARE, y / Fog.CELLS_PER_SQUARE) >> seat;
                return (bits & 1) != 0 ? 0 : (bits >> Byte.SIZE & 1) != 0 ? UNSEEN : UNEXPLORED;
            });
        }
    }

    /** One box for each run of squares of one colour. A colour of zero is left out. */
    private void runs(Pen pen, Area area, int step, float rim, IntBinaryOperator colours) {
        int right = Math.min(side, area.right);
        for (int y = Math.max(0, area.bottom) / step * step; y < Math.min(side, area.top); y += step) {
            for (int x = Math.max(0, area.left) / step * step, end; x < right; x = end) {
                int colour = colours.applyAsInt(x, y);
                end = x + step;
                while (end < right && colours.applyAsInt(end, y) == colour) {
                    end += step;
                }
                if (colour != 0) {
                    pen.bar(
                            x,
                            y + step / 2f,
                            end,
                            y + step / 2f,
                            step / 2f,
                            colour == UNEXPLORED ? 0.15f : rim,
                            colour);
                }
            }
        }
    }
}
