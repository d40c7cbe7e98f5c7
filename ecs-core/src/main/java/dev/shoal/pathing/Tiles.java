package dev.shoal.pathing;

import dev.shoal.math.Vec2i;
import dev.shoal.navigation.Terrain;
import dev.shoal.raw.Hash;
import java.util.Arrays;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** The terrain's costs, with a blocked cell on every side. A cell's index counts those too. */
public final class Tiles implements Terrain {
    int width;
    int height;
    int stride = 2;
    byte[] costs = new byte[4];

    /** A sum over the cells, so it is the same however they came to be. */
    private long hash;

    private final int[] cellsByCost = new int[MAX_COST + 1];
    private final @Nullable Floor[] floors = new Floor[MAX_UNIT_SIZE + 1];
    private final Sight.Cells fitting = (x, y, size) -> fits(x, y, size);
    private final LongConsumer charge;

    /** {@code charge} hears of the memory that it and its searches take. */
    public Tiles(LongConsumer charge) {
        this.charge = charge;
    }

    public static int requireSize(int size) {
        return require("A unit's size", size, 1, MAX_UNIT_SIZE);
    }

    public static int require(String what, int value, int low, int high) {
        if (value < low || value > high) {
            throw new IllegalArgumentException(what + " must be from " + low + " to " + high + ", and is " + value);
        }
        return value;
    }

    /** Makes every cell blocked. */
    public void reset(int newWidth, int newHeight) {
        width = require("A terrain's width", newWidth, 0, MAX_SIDE);
        height = require("A terrain's height", newHeight, 0, MAX_SIDE);
        stride = width + 2;
        costs = costs.length == cells() ? costs : new byte[cells()];
        Arrays.fill(costs, (byte) BLOCKED);
        Arrays.fill(cellsByCost, 0);
        hash = Hash.finish((long) width << Integer.SIZE | height);
    }

    /** Returns whether that changed the cell. */
    public boolean set(int x, int y, int cost) {
        int index = index(x, y);
        int old = cost(index);
        costs[index] = (byte) cost;
        cellsByCost[old]--;
        cellsByCost[cost]++;
        hash += hash(index, cost) - hash(index, old);
        return old != cost;
    }

    public long hash() {
        return hash;
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public int cost(Vec2i cell) {
        return cost(cell.x(), cell.y());
    }

    public int cost(int x, int y) {
        return contains(x, y) ? cost(index(x, y)) : BLOCKED;
    }

    int cost(int index) {
        return costs[index] & MAX_COST;
    }

    @Override
    public boolean fits(Vec2i cell, int size) {
        return fits(cell.x(), cell.y(), requireSize(size));
    }

    private boolean fits(int x, int y, int size) {
        if (!contains(x, y) || x + size > width || y + size > height) {
            return false;
        }
        for (int row = y; row < y + size; row++) {
            for (int index = index(x, row); index < index(x + size, row); index++) {
                if (costs[index] == BLOCKED) {
                    return false;
                }
            }
        }
        return true;
    }

    @Override
    public boolean isClear(Vec2i from, Vec2i to, int size) {
        return fits(from, size) && fits(to, size) && Sight.isClear(fitting, from.x(), from.y(), to.x(), to.y(), size);
    }

    boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height;
    }

    int cells() {
        return stride * (height + 2);
    }

    int index(int x, int y) {
        return (y + 1) * stride + x + 1;
    }

    int x(int index) {
        return index % stride - 1;
    }

    int y(int index) {
        return index / stride - 1;
    }

    /** The cost of the cheapest open cell. */
    int cheapest() {
        int cost = 1;
        while (cost < MAX_COST && cellsByCost[cost] == 0) {
            cost++;
        }
        return cost;
    }

    /** Whether all open cells cost the same. */
    boolean isUniform() {
        return cellsByCost[cheapest()] == -cellsByCost[BLOCKED];
    }

    Floor floor(int size) {
        Floor floor = floors[size];
        if (floor == null) {
            floor = new Floor(this, size);
            floors[size] = floor;
        }
        return floor.current();
    }

    void charge(long bytes) {
        charge.accept(bytes);
    }

    private static long hash(int index, int cost) {
        return cost == BLOCKED ? 0 : Hash.finish(Hash.GOLDEN * ((long) index << Byte.SIZE | cost));
    }
}
