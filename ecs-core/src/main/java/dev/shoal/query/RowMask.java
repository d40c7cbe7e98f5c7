package dev.shoal.query;

import dev.shoal.layout.Layout;

/** Some rows of one chunk, as a set of bits. */
final class RowMask {
    static final int WORDS = Layout.CHUNK_ROWS / Long.SIZE;

    final long[] words = new long[WORDS];

    boolean has(int row) {
        return (words[row / Long.SIZE] >>> row & 1) != 0;
    }

    /** How many of its rows come before one. */
    int rank(int row) {
        int rank = Long.bitCount(words[row / Long.SIZE] & ((1L << row) - 1));
        for (int word = 0; word < row / Long.SIZE; word++) {
            rank += Long.bitCount(words[word]);
        }
        return rank;
    }

    /** The reverse of {@link #rank}. */
    int rowAt(int rank) {
        int row = next(0);
        for (int i = 0; i < rank; i++) {
            row = next(row + 1);
        }
        return row;
    }

    int count() {
        int count = 0;
        for (long word : words) {
            count += Long.bitCount(word);
        }
        return count;
    }

    /** Lists its rows in rising order, and returns their number. */
    int list(int[] rows) {
        int count = 0;
        for (int word = 0; word < WORDS; word++) {
            for (long bits = words[word]; bits != 0; bits &= bits - 1) {
                rows[count++] = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
            }
        }
        return count;
    }

    /** Its first row from one on, or the size of a chunk if there is none. */
    int next(int row) {
        for (int word = row / Long.SIZE; word < WORDS; word++) {
            long bits = word == row / Long.SIZE ? words[word] & (-1L << row) : words[word];
            if (bits != 0) {
                return word * Long.SIZE + Long.numberOfTrailingZeros(bits);
            }
        }
        return Layout.CHUNK_ROWS;
    }

    /** Clears the rows from one on. */
    RowMask below(int rows) {
        for (int word = rows / Long.SIZE; word < WORDS; word++) {
            words[word] &= word == rows / Long.SIZE ? (1L << rows) - 1 : 0;
        }
        return this;
    }
}
