package dev.shoal.navigation;

import dev.shoal.math.Vec2i;

/**
 * The grid on which units find their way, to read. A cell has a cost from 1 to {@link #MAX_COST}, or is {@link #BLOCKED}. A
 * unit of size {@code n} covers n by n cells, and its cell is the one of those with the lowest x and y.
 */
public interface Terrain {
    int BLOCKED = 0;
    int MAX_COST = 255;
    int MAX_SIDE = 2048;
    int MAX_UNIT_SIZE = 16;

    /** Zero until {@link Navigation#reset}. */
    int width();

    int height();

    /** Outside the grid it is {@link #BLOCKED}. */
    int cost(Vec2i cell);

    /** Whether a unit can stand there. */
    boolean fits(Vec2i cell, int size);

    /** Whether a unit can go from one cell to another in a straight line, with no part of it over a blocked cell. */
    boolean isClear(Vec2i from, Vec2i to, int size);
}
