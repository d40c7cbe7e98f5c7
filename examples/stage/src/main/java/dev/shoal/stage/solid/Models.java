package dev.shoal.stage.solid;

import dev.shoal.collision.Shape3;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The faces with which a shape is drawn. */
final class Models {
    static final int SIDES = 12;
    private static final int BANDS = 3;
    private static final int MAX_KEPT = 256;
    private static final int[][] BOX = {
        {0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}
    };
    private static final Map<Shape3, List<List<Vec3>>> KEPT = new ConcurrentHashMap<>();

    private Models() {}

    /** Without the shape's own turn. */
    static List<List<Vec3>> of(Shape3 shape) {
        if (KEPT.size() > MAX_KEPT) {
            KEPT.clear();
        }
        return KEPT.computeIfAbsent(
                shape,
                _ -> shape.rawHalfX() > 0 || shape.rawHalfZ() > 0
                        ? box(shape.halfSize().plus(Vec3.of(1, 1, 1).times(shape.radius())))
                        : capsule(shape.halfSize().y(), shape.radius()));
    }

    private static List<List<Vec3>> box(Vec3 half) {
        return Stream.of(BOX)
                .map(face -> IntStream.of(face)
                        .mapToObj(signs -> Vec3.of(
                                half.x().times(2L * (signs & 1) - 1),
                                half.y().times((signs & 2) - 1L),
                                half.z().times((signs >> 1 & 2) - 1L)))
                        .toList())
                .toList();
    }

    private static List<List<Vec3>> capsule(Fix half, Fix radius) {
        return IntStream.range(0, SIDES * (2 * BANDS + 1))
                .mapToObj(face -> Stream.of(0, SIDES, SIDES + 1, 1)
                        .map(step -> {
                            int ring = face / SIDES + step / SIDES;
                            Vec2 up = Vec2.ofAngle(Fix.PI
                                            .times(ring > BANDS ? ring - 1 : ring)
                                            .dividedBy(2 * BANDS))
                                    .times(radius);
                            Vec2 around = Vec2.ofAngle(Fix.PI
                                            .times(2L * (face % SIDES + step % SIDES))
                                            .dividedBy(SIDES))
                                    .times(up.y());
                            return Vec3.of(around.x(), up.x().plus(ring > BANDS ? half.negate() : half), around.y());
                        })
                        .toList())
                .toList();
    }
}
