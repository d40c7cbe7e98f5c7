package dev.shoal.physics2d;

import dev.shoal.collision.Shape2;
import dev.shoal.data.Prefab;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.physics.Material;
import dev.shoal.world.Emitted;
import dev.shoal.world.Entity;
import dev.shoal.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A world, and short ways to build and read it in doubles. */
final class Rig implements AutoCloseable {
    static final int ONE_WAY = 1 << 8;

    final World world;

    Rig(World world, double gravity) {
        this.world = world;
        Environment2Mut.of(world).set(new Environment2(vec(0, -gravity), ONE_WAY, 0, Fix.ZERO));
    }

    Rig(double gravity) {
        this(LabWorld.create(1), gravity);
    }

    Rig() {
        this(10);
    }

    static Fix fix(double value) {
        return Fix.nearest(value);
    }

    static Vec2 vec(double x, double y) {
        return Vec2.of(fix(x), fix(y));
    }

    /** By its whole width and height. */
    static Shape2 box(double width, double height) {
        return Shape2.box(vec(width / 2, height / 2));
    }

    static Shape2 circle(double radius) {
        return Shape2.circle(fix(radius));
    }

    static Material material(double density, double friction, double restitution) {
        return new Material(fix(density), fix(friction), fix(restitution));
    }

    static Body2 body(double x, double y, Shape2 shape) {
        return Body2.of(vec(x, y), shape);
    }

    static StaticBody2 fixed(double x, double y, Shape2 shape) {
        return StaticBody2.of(vec(x, y), shape);
    }

    static List<Vec2> points(double... numbers) {
        return IntStream.range(0, numbers.length / 2)
                .mapToObj(i -> vec(numbers[2 * i], numbers[2 * i + 1]))
                .toList();
    }

    Entity add(Object... components) {
        return world.spawn(new Prefab("thing", null, List.of(components)));
    }

    /** Its top is at zero. */
    Entity floor(Object... more) {
        Entity floor = add(fixed(0, -1, box(400, 2)));
        Stream.of(more).forEach(component -> world.add(floor, component));
        return floor;
    }

    /** The boxes from the bottom up. */
    List<Entity> pyramid(int base, double size, double x, double y) {
        List<Entity> boxes = new ArrayList<>();
        for (int row = 0; row < base; row++) {
            for (int column = 0; column < base - row; column++) {
                boxes.add(add(Body2.of(
                        vec(x, y).plus(vec(size * (column - (base - row - 1) / 2.0), size * (row + 0.5))),
                        box(size, size))));
            }
        }
        return boxes;
    }

    void run(int ticks) {
        run(ticks, () -> {});
    }

    void run(int ticks, Runnable afterEach) {
        for (int tick = 0; tick < ticks; tick++) {
            world.step();
            afterEach.run();
        }
    }

    Body2Mut edit(Entity body) {
        return Body2Mut.of(world, body);
    }

    Body2 get(Entity body) {
        return Body2View.of(world, body).get();
    }

    double x(Entity body) {
        return get(body).at().x().toDouble();
    }

    double y(Entity body) {
        return get(body).at().y().toDouble();
    }

    double turn(Entity body) {
        return get(body).turn().toDouble();
    }

    double vx(Entity body) {
        return get(body).velocity().x().toDouble();
    }

    double vy(Entity body) {
        return get(body).velocity().y().toDouble();
    }

    double spin(Entity body) {
        return get(body).spin().toDouble();
    }

    boolean sleeps(Entity body) {
        return get(body).asleep();
    }

    <T> List<T> events(Class<T> type) {
        return world.events(type).stream().map(Emitted::event).toList();
    }

    @Override
    public void close() {
        world.close();
    }
}
