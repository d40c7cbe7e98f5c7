package dev.shoal.tables.value;

import dev.shoal.collision.Shape2;
import dev.shoal.collision.Shape3;
import dev.shoal.layout.CollectionType;
import dev.shoal.layout.FieldType;
import dev.shoal.layout.Member;
import dev.shoal.layout.Scalar;
import dev.shoal.layout.StructType;
import dev.shoal.layout.UnionType;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Shapes as designers write them: as the cases of a union, such as {@code Circle(0.5)}. */
final class ShapeCells {
    private static final Member RADIUS = new Member("radius", Scalar.FIX);
    private static final Member FROM = new Member("from", StructType.VEC2);
    private static final Member TO = new Member("to", StructType.VEC2);
    private static final UnionType FLAT = UnionType.of(
            "Shape2",
            StructType.of("Circle", RADIUS),
            StructType.of("Box", new Member("halfSize", StructType.VEC2)),
            StructType.of("Segment", FROM, TO),
            StructType.of("Capsule", FROM, TO, RADIUS),
            StructType.of("Polygon", new Member("corners", CollectionType.list(StructType.VEC2))));
    private static final UnionType SOLID = UnionType.of(
            "Shape3",
            StructType.of("Sphere", RADIUS),
            StructType.of("Box", new Member("halfSize", StructType.VEC3)),
            StructType.of("Capsule", new Member("halfLength", Scalar.FIX), RADIUS));

    private ShapeCells() {}

    static boolean isShape(FieldType type) {
        return type.equals(StructType.SHAPE2) || type.equals(StructType.SHAPE3);
    }

    static UnionType casesOf(FieldType shape) {
        return shape.equals(StructType.SHAPE2) ? FLAT : SOLID;
    }

    /** Turns a case's stream into the shape's. Throws {@link IllegalArgumentException} if it makes none. */
    static void write(FieldType shape, long[] in, LongConsumer out) {
        if (shape.equals(StructType.SHAPE2)) {
            Shape2 made = switch ((int) in[0]) {
                case 0 -> Shape2.circle(new Fix(in[1]));
                case 1 -> Shape2.box(point(in, 1));
                case 2 -> Shape2.segment(point(in, 1), point(in, 3));
                case 3 -> Shape2.capsule(point(in, 1), point(in, 3), new Fix(in[5]));
                default ->
                    Shape2.polygon(IntStream.range(0, (int) in[1])
                            .mapToObj(i -> point(in, 2 + 2 * i))
                            .toList());
            };
            LongStream.of(
                            made.count(),
                            made.rawRadius(),
                            made.c0(),
                            made.c1(),
                            made.c2(),
                            made.c3(),
                            made.c4(),
                            made.c5(),
                            made.c6(),
                            made.c7())
                    .forEach(out);
        } else {
            Shape3 made = switch ((int) in[0]) {
                case 0 -> Shape3.sphere(new Fix(in[1]));
                case 1 -> Shape3.box(new Vec3(in[1], in[2], in[3]));
                default -> Shape3.capsule(new Fix(in[1]), new Fix(in[2]));
            };
            LongStream.of(made.rawHalfX(), made.rawHalfY(), made.rawHalfZ(), made.rawRadius(), 0, 0, 0, 0)
                    .forEach(out);
        }
    }

    private static Vec2 point(long[] in, int at) {
        return new Vec2(in[at], in[at + 1]);
    }
}
