package dev.shoal.physics3d;

import dev.shoal.collision.Shape3;
import dev.shoal.collision.Space;
import dev.shoal.data.Prefab;
import dev.shoal.math.Fix;
import dev.shoal.math.Quat;
import dev.shoal.math.Vec3;
import dev.shoal.physics.Material;
import dev.shoal.world.Emitted;
import dev.shoal.world.Entity;
import dev.shoal.world.World;
import dev.shoal.world.WorldOptions;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A world, and short ways to build and read it in doubles. */
final class Rig implements AutoCloseable {
    static final int ONE_WAY = 1 << 8;

    final World world;

    Rig(double gravity, WorldOptions options) {
        world = LabWorld.create(1, options);
        Environment3Mut.of(world).set(new Environment3(vec(0, -gravity, 0), ONE_WAY, 0, Fix.ZERO));
    }

    Rig(double gravity) {
        this(gravity, WorldOptions.DEFAULT);
    }

    Rig() {
        this(10);
    }

    /** With a level at the origin. */
    static Rig on(Level.Builder level, Object... more) {
        Rig rig = new Rig(10, WorldOptions.DEFAULT.with(level.bake("level")));
        Entity ground = rig.add(fixed(0, 0, 0, Shape3.POINT), Mesh3.of("level"));
        Stream.of(more).forEach(component -> rig.world.add(ground, component));
        return rig;
    }

    /** Square cells around the origin, with a height for each x and z. The material is "ice" where z is above zero. */
    static Level.Builder terrain(int cells, double side, DoubleBinaryOperator height) {
        Level.Builder level = new Level.Builder();
        for (int cell = 0; cell < cells * cells; cell++) {
            double x = side * (cell % cells - cells / 2.0);
            double z = side * (Math.floorDiv(cell, cells) - cells / 2.0);
            quad(
                    level,
                    z < 0 ? "stone" : "ice",
                    vec(x, height.applyAsDouble(x, z), z),
                    vec(x, height.applyAsDouble(x, z + side), z + side),
                    vec(x + side, height.applyAsDouble(x + side, z + side), z + side),
                    vec(x + side, height.applyAsDouble(x + side, z), z));
        }
        return level;
    }

    static Level.Builder quad(Level.Builder level, String material, Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
        return level.add(a, b, c, material).add(a, c, d, material);
    }

    static Fix fix(double value) {
        return Fix.nearest(value);
    }

    static Vec3 vec(double x, double y, double z) {
        return Vec3.of(fix(x), fix(y), fix(z));
    }

    static Vec3 vec(SplittableRandom random, double reach) {
        return vec(
                random.nextDouble(-reach, reach), random.nextDouble(-reach, reach), random.nextDouble(-reach, reach));
    }

    static Quat turn(Vec3 axis, double degrees) {
        return Quat.aroundAxis(axis, fix(Math.toRadians(degrees)));
    }

    /** By its whole sides. */
    static Shape3 box(double x, double y, double z) {
        return Shape3.box(vec(x / 2, y / 2, z / 2));
    }

    static Hull3 hullOf(Shape3 box) {
        return Hull3.of(IntStream.range(0, 8)
                .mapToObj(signs -> box.turn()
                        .rotate(new Vec3(
                                (signs & 1) == 0 ? box.rawHalfX() : -box.rawHalfX(),
                                (signs & 2) == 0 ? box.rawHalfY() : -box.rawHalfY(),
                                (signs & 4) == 0 ? box.rawHalfZ() : -box.rawHalfZ())))
                .toList());
    }

    static Shape3 sphere(double radius) {
        return Shape3.sphere(fix(radius));
    }

    static Material material(double density, double friction, double restitution) {
        return new Material(fix(density), fix(friction), fix(restitution));
    }

    static Body3 body(double x, double y, double z, Shape3 shape) {
        return Body3.of(vec(x, y, z), shape);
    }

    static StaticBody3 fixed(double x, double y, double z, Shape3 shape) {
        return StaticBody3.of(vec(x, y, z), shape);
    }

    static double distance(Vec3 a, Vec3 b) {
        return a.distance(b).toDouble();
    }

    Entity add(Object... components) {
        return world.spawn(new Prefab("thing", null, List.of(components)));
    }

    /** A body that is one unit tall: a "box", a "ball", a "capsule" that lies along Z, a "barrel" or a "rounded" box. */
    Entity thing(String kind, Body3 like, Object... more) {
        Shape3 shape = switch (kind) {
            case "box" -> box(1, 1, 1);
            case "ball" -> sphere(0.5);
            case "capsule" -> Shape3.capsule(Fix.HALF, Fix.HALF).turned(turn(Vec3.UNIT_X, 90));
            case "rounded" -> box(0.8, 0.8, 0.8).withRadius(fix(0.1));
            default -> Shape3.POINT;
        };
        Entity entity =
                add(new Body3(like.at(), like.turn(), like.velocity(), like.spin(), shape, like.collider(), false, 0));
        if (kind.equals("barrel")) {
            world.add(entity, Hull3.cylinder(Fix.HALF, Fix.HALF, 12));
        }
        Stream.of(more).forEach(component -> world.add(entity, component));
        return entity;
    }

    /** Its top is at zero. */
    Entity floor(Object... more) {
        Entity floor = add(fixed(0, -1, 0, box(400, 2, 400)));
        Stream.of(more).forEach(component -> world.add(floor, component));
        return floor;
    }

    void run(int ticks) {
        run(ticks, () -> {});
    }

    void run(int ticks, Runnable afterEach) {
        IntStream.range(0, ticks).forEach(_ -> {
            world.step();
            afterEach.run();
        });
    }

    Body3Mut edit(Entity body) {
        return Body3Mut.of(world, body);
    }

    Body3 get(Entity body) {
        return Body3View.of(world, body).get();
    }

    double x(Entity body) {
        return get(body).at().x().toDouble();
    }

    double y(Entity body) {
        return get(body).at().y().toDouble();
    }

    double vx(Entity body) {
        return get(body).velocity().x().toDouble();
    }

    /** Where a point of a body is. */
    Vec3 point(Entity body, Vec3 local) {
        return get(body).at().plus(get(body).turn().rotate(local));
    }

    boolean sleeps(Entity body) {
        return get(body).asleep();
    }

    Space<Vec3> space() {
        return world.derive(Space.SOLID);
    }

    <T> List<T> events(Class<T> type) {
        return world.events(type).stream().map(Emitted::event).toList();
    }

    @Override
    public void close() {
        world.close();
    }
}
