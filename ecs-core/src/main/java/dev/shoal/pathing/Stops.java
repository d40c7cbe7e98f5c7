package dev.shoal.pathing;

import java.util.Arrays;

/**
 * For each straight direction, a bit per cell at which a jump ends: it is blocked, or a cell beside it is open and the one
 * before that is not, so that a cheapest way may turn there. The bits of the columns are kept as rows too.
 */
final class Stops {
    private final long[][] bits = new long[4][0];
    private int rowWords;
    private int columnWords;

    void build(Floor floor) {
        int columns = floor.tiles.stride;
        int rows = floor.tiles.height + 2;
        rowWords = Math.ceilDiv(columns, Long.SIZE);
        columnWords = Math.ceilDiv(rows, Long.SIZE);
        for (int direction = 0; direction < 4; direction++) {
            int words = direction % 2 == 0 ? rowWords * rows : columnWords * columns;
            bits[direction] = bits[direction].length == words ? bits[direction] : new long[words];
            Arrays.fill(bits[direction], 0);
        }
        for (int y = 0, index = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++, index++) {
                int stopping = floor.isOpen(index) ? turning(floor, index) : 0xF;
                for (; stopping != 0; stopping &= stopping - 1) {
                    int direction = Integer.numberOfTrailingZeros(stopping);
                    bits[direction][direction % 2 == 0 ? y * rowWords + (x >> 6) : x * columnWords + (y >> 6)] |=
                            1L << (direction % 2 == 0 ? x : y);
                }
            }
        }
    }

    /** The steps from a cell to the next stop. Its coordinates count the border, which always stops. */
    int distance(int x, int y, int direction) {
        long[] words = bits[direction];
        int from = direction % 2 == 0 ? y * rowWords * Long.SIZE + x : x * columnWords * Long.SIZE + y;
        if (direction < 2) {
            int word = (from + 1) >> 6;
            long ahead = words[word] & -1L << (from + 1);
            while (ahead == 0) {
                ahead = words[++word];
            }
            return word * Long.SIZE + Long.numberOfTrailingZeros(ahead) - from;
        }
        int word = (from - 1) >> 6;
        long ahead = words[word] & -1L >>> -from;
        while (ahead == 0) {
            ahead = words[--word];
        }
        return from - (word * Long.SIZE + Long.SIZE - 1 - Long.numberOfLeadingZeros(ahead));
    }

    /** A bit for each direction from which a way may have to turn in an open cell. */
    private static int turning(Floor floor, int index) {
        int turning = 0;
        for (int direction = 0; floor.steps[index] != -1 && direction < 4; direction++) {
            int behind = index - floor.offsets[direction];
            int aside = floor.offsets[(direction + 1) % 4];
            boolean opens = (floor.isOpen(index + aside) && !floor.isOpen(behind + aside))
                    || (floor.isOpen(index - aside) && !floor.isOpen(behind - aside));
            turning |= opens ? 1 << direction : 0;
        }
        return turning;
    }
}
