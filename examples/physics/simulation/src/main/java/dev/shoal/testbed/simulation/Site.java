package dev.shoal.testbed.simulation;

import dev.shoal.collision.Shape2;
import dev.shoal.collision.Shape3;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import dev.shoal.physics2d.Body2;
import dev.shoal.physics2d.StaticBody2;
import dev.shoal.physics3d.Body3;
import dev.shoal.physics3d.StaticBody3;
import dev.shoal.world.Changes;
import dev.shoal.world.Entity;
import java.util.List;
import java.util.stream.IntStream;

/** Where one copy of a scene is built. It takes decimals, which are rounded alike on every machine. */
record Site(Changes changes, Vec2 origin) {
    static final int ONE_WAY = 2;

    static Fix fix(double value) {
        return Fix.nearest(value);
    }

    static Vec2 vec(double x, double y) {
        return Vec2.of(fix(x), fix(y));
    }

    static Shape2 box(double width, double height) {
        return Shape2.box(vec(width / 2, height / 2));
    }

    static List<Vec2> points(double... numbers) {
        return IntStream.range(0, numbers.length / 2)
                .mapToObj(i -> vec(numbers[2 * i], numbers[2 * i + 1]))
                .toList();
    }

    Vec2 at(double x, double y) {
        return origin.plus(vec(x, y));
    }

    Entity body(double x, double y, Shape2 shape, Object... more) {
        return spawn(Body2.of(at(x, y), shape), more);
    }

    static Vec3 vec(double x, double y, double z) {
        return Vec3.of(fix(x), fix(y), fix(z));
    }

    static Shape3 box(double width, double height, double depth) {
        return Shape3.box(vec(width / 2, height / 2, depth / 2));
    }

    Vec3 at(double x, double y, double z) {
        return vec(x, y, z).plus(Vec3.of(origin.x(), origin.y(), Fix.ZERO));
    }

    Entity body(double x, double y, double z, Shape3 shape, Object... more) {
        return spawn(Body3.of(at(x, y, z), shape), more);
    }

    void ground() {
        spawn(StaticBody3.of(at(0, -1, 0), box(200, 2, 200)));
    }

    Entity spawn(Object first, Object... more) {
        Entity entity = changes.spawn(first);
        for (Object component : more) {
            changes.add(entity, component);
        }
        return entity;
    }

    void floor() {
        spawn(StaticBody2.of(at(0, -1), box(200, 2)));
    }
}
