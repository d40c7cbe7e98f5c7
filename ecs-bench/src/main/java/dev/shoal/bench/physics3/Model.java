package dev.shoal.bench.physics3;

import dev.shoal.math.Vec3;
import dev.shoal.physics.Material;
import dev.shoal.physics.MaterialView;
import dev.shoal.physics.NeverSleeps;
import dev.shoal.physics3d.Body3;
import dev.shoal.physics3d.Body3View;
import dev.shoal.physics3d.Hull3;
import dev.shoal.physics3d.Hull3View;
import dev.shoal.physics3d.Level;
import dev.shoal.physics3d.Mesh3;
import dev.shoal.physics3d.Physics3;
import dev.shoal.physics3d.StaticBody3;
import dev.shoal.physics3d.StaticBody3View;
import dev.shoal.testbed.simulation.Layout;
import dev.shoal.testbed.simulation.Testbed;
import dev.shoal.testbed.simulation.TestbedWorld;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.World;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A body of the testbed in plain numbers, from which each peer builds the same one. It has a shape, the corners of a hull, or three corners for each triangle. */
record Model(
        Entity entity,
        Body3 body,
        boolean isStatic,
        Material material,
        List<Vec3> hull,
        List<Vec3> triangles,
        boolean sleeps) {
    static World create(Layout scene, int copies) {
        return TestbedWorld.create(1, Testbed.data().with(new Testbed.Choice(scene, copies)));
    }

    /** Takes a world that has not stepped. */
    static List<Model> of(World world) {
        return Stream.of(StaticBody3.class, Body3.class)
                .flatMap(type -> world.query(Filter.of(type)).stream())
                .sorted()
                .map(entity -> of(world, entity))
                .toList();
    }

    boolean isBox() {
        return body.shape().rawHalfX() > 0;
    }

    float radius() {
        return body.shape().radius().toFloat();
    }

    float halfLength() {
        return body.shape().halfSize().y().toFloat();
    }

    float mass() {
        return (hull.isEmpty() ? Physics3.mass(body.shape(), material) : Physics3.mass(Hull3.of(hull), material))
                .toFloat();
    }

    private static Model of(World world, Entity entity) {
        StaticBody3View fixed = world.has(entity, StaticBody3.class) ? StaticBody3View.of(world, entity) : null;
        Level waves = Level.of(Testbed.data().assets().getFirst());
        return new Model(
                entity,
                fixed == null
                        ? Body3View.of(world, entity).get()
                        : Body3.of(fixed.at(), fixed.shape()).withTurn(fixed.turn()),
                fixed != null,
                world.has(entity, Material.class)
                        ? MaterialView.of(world, entity).get()
                        : Material.DEFAULT,
                world.has(entity, Hull3.class)
                        ? Hull3View.of(world, entity).get().points()
                        : List.of(),
                IntStream.range(0, world.has(entity, Mesh3.class) ? 3 * waves.triangles() : 0)
                        .mapToObj(corner -> waves.corner(corner / 3, corner % 3))
                        .toList(),
                !world.has(entity, NeverSleeps.class));
    }
}
