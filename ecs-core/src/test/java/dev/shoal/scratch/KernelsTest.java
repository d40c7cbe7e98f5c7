package dev.shoal.scratch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shoal.column.Column;
import dev.shoal.column.Indices;
import dev.shoal.jobs.Workers;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import dev.shoal.simd.Kernels;
import dev.shoal.storage.Budget;
import dev.shoal.storage.Memory;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Columns against the methods of the math types, bit for bit. The build runs it with and without overflow checks. */
class KernelsTest {
    private static final int[] FILLS = {0, 1, 3, 4, 7, 8, 9, 63, 64, 65, 73, 511, 512, 1300};

    private final Memory memory = new Memory();
    private final List<Scratch> scratches = Stream.of(true, false)
            .map(lanes -> new Scratch(
                    new Kernels(lanes), memory, new Budget(1 << 28, IllegalStateException::new), new Workers(1, null)))
            .toList();
    private final SplittableRandom random = new SplittableRandom(7);
    /** The most bits in the next values, or zero for values around the limits of the shortcuts. */
    private int bits;

    @AfterEach
    void close() {
        memory.close();
    }

    @Test
    void numbersAgree() {
        Supplier<Fix> fix = this::fix;
        agree(ColumnType.FIX, fix, Column::plus, Fix::plus);
        agree(ColumnType.FIX, fix, Column::minus, Fix::minus);
        agree(ColumnType.FIX, fix, Column::times, Fix::times);
        agree(ColumnType.FIX, fix, Column::dividedBy, Fix::dividedBy);
        agree(ColumnType.FIX, fix, Column::min, Fix::min);
        agree(ColumnType.FIX, fix, Column::max, Fix::max);
        agree(ColumnType.FIX, fix, (a, b) -> a.isLessThan(b).select(a, b), Fix::min);
        agree(ColumnType.FIX, fix, (a, b) -> a.isGreaterThan(b).not().select(a, b), Fix::min);
    }

    @Test
    void solidVectorsAgree() {
        Supplier<Vec3> vector = () -> Vec3.of(fix(), fix(), fix());
        agree(ColumnType.VEC3, vector, (a, b) -> a.copy().add(b), Vec3::plus);
        agree(ColumnType.VEC3, vector, (a, b) -> a.copy().subtract(b), Vec3::minus);
        agree(ColumnType.VEC3, vector, (a, b) -> a.times(b.z()), (a, b) -> a.times(b.z()));
        agree(ColumnType.VEC3, vector, (a, b) -> a.dividedBy(b.y()), (a, b) -> a.dividedBy(b.y()));
        agree(ColumnType.VEC3, vector, Column::dot, Vec3::dot);
        agree(ColumnType.VEC3, vector, Column::distance, Vec3::distance);
        agree(ColumnType.VEC3, vector, (a, _) -> a.length(), (a, _) -> a.length());
        agree(ColumnType.VEC3, vector, (a, _) -> a.normalise(), (a, _) -> a.normalise());
    }

    @Test
    void flatVectorsAgree() {
        Supplier<Vec2> vector = () -> Vec2.of(fix(), fix());
        agree(ColumnType.VEC2, vector, Column::dot, Vec2::dot);
        agree(ColumnType.VEC2, vector, Column::max, Vec2::max);
        agree(ColumnType.VEC2, vector, (a, _) -> a.length(), (a, _) -> a.length());
        agree(ColumnType.VEC2, vector, (a, _) -> a.normalise(), (a, _) -> a.normalise());
    }

    @ParameterizedTest
    @ValueSource(
            longs = {0, 1, -1, 2185, 32768, -65536, 1L << 30, (1L << 50) - 1, 1L << 50, Long.MAX_VALUE, Long.MIN_VALUE})
    void constantsAgree(long raw) {
        Fix k = new Fix(raw);
        Vec2 point = new Vec2(raw, 5);
        Supplier<Vec2> vector = () -> Vec2.of(fix(), fix());
        agree(ColumnType.VEC2, vector, (a, b) -> a.copy().addScaled(b, k), (a, b) -> a.plus(b.times(k)));
        agree(ColumnType.VEC2, vector, (a, _) -> a.times(k), (a, _) -> a.times(k));
        agree(ColumnType.VEC2, vector, (a, _) -> a.dividedBy(k), (a, _) -> a.dividedBy(k));
        agree(ColumnType.VEC2, vector, (a, _) -> a.distance(point), (a, _) -> a.distance(point));
        Vec3 solid = new Vec3(-3, 5, raw);
        agree(
                ColumnType.VEC3,
                () -> Vec3.of(fix(), fix(), fix()),
                (a, _) -> a.distance(solid),
                (a, _) -> a.distance(solid));
        agree(
                ColumnType.VEC2,
                vector,
                (a, b) -> a.copy()
                        .fillWhere(a.x().isLessThan(k).or(b.x().isGreaterThan(k).and(a.y().isLessThan(k))), point),
                (a, b) -> a.x().isLessThan(k) || (b.x().isGreaterThan(k) && a.y().isLessThan(k)) ? point : a);
    }

    @Test
    void gatherPicksRows() {
        for (Scratch scratch : scratches) {
            for (int rows : FILLS) {
                bits = 62;
                List<Vec3> values = Stream.generate(() -> Vec3.of(fix(), fix(), fix()))
                        .limit(37)
                        .toList();
                int[] picked = random.ints(rows + 5, 0, values.size()).toArray();
                Column<Vec3> source = column(scratch, ColumnType.VEC3, values);
                Indices indices = scratch.indices(picked, 5, rows, values.size());
                List<Vec3> expected =
                        IntStream.of(picked).skip(5).mapToObj(values::get).toList();
                assertThat(list(source.gather(indices))).isEqualTo(expected);
                assertThat(list(source.y().gather(indices)))
                        .isEqualTo(expected.stream().map(Vec3::y).toList());
                scratch.release();
            }
        }
    }

    @Test
    void masksCountTheirRows() {
        for (Scratch scratch : scratches) {
            Column<Fix> numbers = column(
                    scratch,
                    ColumnType.FIX,
                    LongStream.range(0, 21).mapToObj(Fix::of).toList());
            assertThat(numbers.isLessThan(Fix.of(13)).count()).isEqualTo(13);
            assertThat(numbers.isGreaterThan(Fix.of(19)).any()).isTrue();
            assertThat(numbers.isGreaterThan(Fix.of(20)).any()).isFalse();
        }
    }

    @Test
    void misuseIsNamed() {
        Scratch scratch = scratches.getFirst();
        ScratchColumn<Vec2> flat = scratch.fresh(ColumnType.VEC2, 4).fill(Vec2.UNIT_X);
        assertThatThrownBy(flat::z).hasMessageContaining("no axis z");
        assertThatThrownBy(() -> flat.isLessThan(flat)).hasMessageContaining("has no order");
        assertThatThrownBy(() -> flat.x().length()).hasMessageContaining("needs a column of vectors");
        assertThatThrownBy(() -> flat.plus(scratch.fresh(ColumnType.VEC2, 5))).hasMessageContaining("4 and 5 rows");
        assertThatThrownBy(() -> flat.get(4)).isInstanceOf(IndexOutOfBoundsException.class);
        scratch.release();
        assertThatThrownBy(() -> flat.get(0)).hasMessageContaining("kept past");
    }

    /** Rows on which the scalar method throws must make the column throw, and are then left out to compare the rest. */
    private <T, R> void agree(
            ColumnType<T> shape,
            Supplier<T> values,
            BiFunction<Column<T>, Column<T>, Column<R>> columns,
            BiFunction<T, T, R> scalar) {
        for (int size : new int[] {17, 23, 33, 0}) {
            bits = size;
            for (int rows : FILLS) {
                List<T> left = new ArrayList<>();
                List<T> right = new ArrayList<>();
                List<R> expected = new ArrayList<>();
                boolean failureTried = false;
                for (int row = 0; row < rows; row++) {
                    T a = values.get();
                    T b = values.get();
                    try {
                        expected.add(scalar.apply(a, b));
                        left.add(a);
                        right.add(b);
                    } catch (ArithmeticException _) {
                        if (!failureTried) {
                            requireFailure(shape, columns, a, b);
                        }
                        failureTried = true;
                    }
                }
                for (Scratch scratch : scratches) {
                    assertThat(list(columns.apply(column(scratch, shape, left), column(scratch, shape, right))))
                            .isEqualTo(expected);
                    scratch.release();
                }
            }
        }
    }

    private <T, R> void requireFailure(
            ColumnType<T> shape, BiFunction<Column<T>, Column<T>, Column<R>> columns, T a, T b) {
        for (Scratch scratch : scratches) {
            assertThatThrownBy(() -> columns.apply(
                            scratch.fresh(shape, 16).fill(a),
                            scratch.fresh(shape, 16).fill(b)))
                    .isInstanceOf(ArithmeticException.class);
            scratch.release();
        }
    }

    private Fix fix() {
        if (bits > 0) {
            // Few significant bits make ties, where rounding goes wrong first.
            return new Fix(random.nextLong() >> (64 - bits) & -1L << random.nextInt(16));
        }
        long edge = random.nextInt(40) == 0
                ? (1L << random.nextInt(64)) + random.nextInt(-1, 2)
                : random.nextInt(-3, 4) * 32768L;
        return new Fix(random.nextBoolean() ? edge : -edge);
    }

    private static <T> ScratchColumn<T> column(Scratch scratch, ColumnType<T> shape, List<T> values) {
        ScratchColumn<T> column = scratch.fresh(shape, values.size());
        IntStream.range(0, values.size()).forEach(row -> column.set(row, values.get(row)));
        return column;
    }

    private static <T> List<T> list(Column<T> column) {
        return IntStream.range(0, column.size()).mapToObj(column::get).toList();
    }
}
