package dev.shoal.simd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.raw.Bytes;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordTransposerTest {
    private static final int ROWS = 77;

    private final SplittableRandom random = new SplittableRandom(3);
    private final MemorySegment lines = Arena.ofAuto().allocate(64 * ROWS, 64);

    @ParameterizedTest
    @CsvSource({"true, 1, 11", "true, 2, 7", "true, 3, 0", "true, 3, 9", "false, 1, 11", "false, 2, 7", "false, 3, 9"})
    void aPackedColumnIsGatheredAsItWas(boolean lanes, int axes, int place) {
        ColumnSpan column = column(axes);
        for (int word = 0; word < axes * ROWS; word++) {
            column.word(word % axes, word / axes, word < 2 ? Integer.MAX_VALUE + word : random.nextInt());
        }
        lines.fill((byte) 0x55);
        int[] picks = random.ints(ROWS + 3, 0, ROWS).toArray();
        picks[3] = 0;
        picks[4] = 1;
        double[][] out = new double[3][ROWS];

        WordTransposer transposer = new Kernels(lanes).wordTransposer;
        long bound =
                transposer.toInts(column, 0, 19, lines, place) | transposer.toInts(column, 19, ROWS - 19, lines, place);
        transposer.gather(lines, place, picks, 3, ROWS, out[0], out[Math.min(1, axes - 1)], out[axes - 1]);

        for (int word = 0; word < 16 * ROWS; word++) {
            if (word % 16 < place || word % 16 >= place + axes) {
                assertThat(lines.get(Bytes.INT, 4L * word)).isEqualTo(0x5555_5555);
            }
        }

        assertThat(bound).isEqualTo(Integer.MAX_VALUE);
        for (int word = 0; word < axes * ROWS; word++) {
            assertThat(out[word % axes][word / axes])
                    .isEqualTo((double) column.word(word % axes, picks[3 + word / axes]));
        }
    }

    @ParameterizedTest
    @CsvSource({"true, 1, 0", "true, 2, 3", "true, 3, 0", "true, 3, 3", "false, 1, 3", "false, 2, 0", "false, 3, 3"})
    void theLongsOfLinesBecomeAColumn(boolean lanes, int axes, int place) {
        for (int word = 0; word < 8 * ROWS; word++) {
            lines.set(Bytes.LONG, 8L * word, random.nextLong());
        }
        ColumnSpan column = column(axes);

        new Kernels(lanes).wordTransposer.fromLongs(lines, place, ROWS, column);

        for (int word = 0; word < axes * ROWS; word++) {
            assertThat(column.word(word % axes, word / axes))
                    .isEqualTo(lines.get(Bytes.LONG, 64L * (word / axes) + 8L * (place + word % axes)));
        }
    }

    private static ColumnSpan column(int axes) {
        ColumnSpan column = new ColumnSpan();
        column.point(Arena.ofAuto().allocate(8L * axes * ROWS, 64), 0, 8 * ROWS, axes);
        return column;
    }
}
