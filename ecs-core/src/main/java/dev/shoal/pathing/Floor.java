package dev.shoal.pathing;

import dev.shoal.navigation.Flow;
import dev.shoal.navigation.Terrain;
import dev.shoal.raw.IntList;
import java.util.Arrays;

/** The terrain as units of one size see it. It is worked out again, in a few passes, after the terrain has changed. */
final class Floor implements Sight.Cells {
    /** The steps in the order of {@link Flow}: the four straight ones, then the diagonal after each. */
    static final int DIRECTIONS = 8;

    /** Lengths in a ratio that is within 4e-8 of the square root of two. */
    static final int STRAIGHT = 2378;

    static final int DIAGONAL = 3363;

    private static final int BYTES_PER_CELL = 10;

    final Tiles tiles;

    /** By direction. */
    final int[] offsets = new int[DIRECTIONS];

    /** Per cell: the side of the largest open square that begins there, up to the unit's size. */
    private byte[] room = new byte[0];

    /** Per cell: the same number for all between which a way leads, and zero where the unit does not fit. */
    int[] regions = new int[0];

    /** Per cell: a bit for each direction that a step may take. */
    byte[] steps = new byte[0];

    /** What {@link #nearest} has looked at. */
    long looked;

    private final Stops stops = new Stops();
    private final IntList parents = new IntList();
    private final int size;
    private long hash;
    private long stopsHash;

    Floor(Tiles tiles, int size) {
        this.tiles = tiles;
        this.size = size;
        hash = ~tiles.hash();
        stopsHash = hash;
    }

    static int stepX(int direction) {
        return direction == 1 || direction == 3 ? 0 : direction == 0 || direction == 4 || direction == 7 ? 1 : -1;
    }

    static int stepY(int direction) {
        return direction == 0 || direction == 2 ? 0 : direction == 1 || direction == 4 || direction == 5 ? 1 : -1;
    }

    Floor current() {
        if (hash != tiles.hash()) {
            if (room.length != tiles.cells()) {
                tiles.charge((long) BYTES_PER_CELL * Math.max(0, tiles.cells() - room.length));
                room = new byte[tiles.cells()];
                regions = new int[room.length];
                steps = new byte[room.length];
            }
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                offsets[direction] = stepY(direction) * tiles.stride + stepX(direction);
            }
            measureRoom();
            findRegions();
            findSteps();
            hash = tiles.hash();
        }
        return this;
    }

    Stops stops() {
        if (stopsHash != hash) {
            stops.build(this);
            stopsHash = hash;
        }
        return stops;
    }

    boolean isOpen(int index) {
        return room[index] == size;
    }

    /** Admits the open cells that cost no more than the argument. */
    @Override
    public boolean admit(int x, int y, int dearest) {
        return isOpen(tiles.index(x, y)) && tiles.cost(tiles.index(x, y)) <= dearest;
    }

    /** The cell of a region, or of any if that is zero, which is nearest to a point; the first of equals; -1 if there is none. */
    int nearest(int pointX, int pointY, int region) {
        int x = Math.clamp(pointX, 0, Math.max(0, tiles.width - 1));
        int y = Math.clamp(pointY, 0, Math.max(0, tiles.height - 1));
        int best = -1;
        int least = Integer.MAX_VALUE;
        looked = 0;
        for (int ring = 0; ring * ring <= least && ring < Math.max(tiles.width, tiles.height); ring++) {
            for (int row = Math.max(0, y - ring); row <= Math.min(tiles.height - 1, y + ring); row++) {
                int skip = Math.abs(row - y) == ring ? 1 : 2 * ring;
                for (int column = x - ring; column <= x + ring; column += skip) {
                    int square = (column - x) * (column - x) + (row - y) * (row - y);
                    int index = tiles.index(column, row);
                    boolean better = square < least || (square == least && index < best);
                    if (better
                            && tiles.contains(column, row)
                            && (region == 0 ? regions[index] != 0 : regions[index] == region)) {
                        best = index;
                        least = square;
                    }
                    looked++;
                }
            }
        }
        return best;
    }

    private void measureRoom() {
        int stride = tiles.stride;
        Arrays.fill(room, (byte) 0);
        for (int index = room.length - stride - 2; index > stride; index--) {
            int beyond =
                    size == 1 ? 0 : Math.min(room[index + 1], Math.min(room[index + stride], room[index + stride + 1]));
            room[index] = (byte) (tiles.costs[index] == Terrain.BLOCKED ? 0 : Math.min(size, beyond + 1));
        }
    }

    /** No step cuts a corner, so the straight ones alone decide what is connected. */
    private void findRegions() {
        parents.clear();
        parents.add(0);
        for (int index = 0; index < room.length; index++) {
            if (!isOpen(index)) {
                regions[index] = 0;
                continue;
            }
            int left = regions[index - 1];
            int above = regions[index - tiles.stride];
            regions[index] = left != 0 ? left : above != 0 ? above : parents.size();
            if (left == 0 && above == 0) {
                parents.add(parents.size());
            } else if (left != 0 && above != 0 && left != above) {
                int one = root(left);
                int other = root(above);
                parents.set(Math.max(one, other), Math.min(one, other));
                regions[index] = above;
            }
        }
        for (int region = 1; region < parents.size(); region++) {
            parents.set(region, parents.get(parents.get(region)));
        }
        for (int index = 0; index < regions.length; index++) {
            regions[index] = parents.get(regions[index]);
        }
    }

    private int root(int region) {
        int root = region;
        while (parents.get(root) != root) {
            parents.set(root, parents.get(parents.get(root)));
            root = parents.get(root);
        }
        return root;
    }

    private void findSteps() {
        int stride = tiles.stride;
        for (int index = stride + 1; index < room.length - stride - 1; index++) {
            int straight = bit(index + 1) | bit(index + stride) << 1 | bit(index - 1) << 2 | bit(index - stride) << 3;
            int diagonal = bit(index + stride + 1)
                    | bit(index + stride - 1) << 1
                    | bit(index - stride - 1) << 2
                    | bit(index - stride + 1) << 3;
            steps[index] = (byte) (straight | (diagonal & straight & (straight >> 1 | straight << 3)) << 4);
        }
    }

    private int bit(int index) {
        return (size - 1 - room[index]) >>> 31;
    }
}
