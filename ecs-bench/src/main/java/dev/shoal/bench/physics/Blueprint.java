package dev.shoal.bench.physics;

import dev.shoal.collision.Shape2;
import dev.shoal.physics.CollidesWith;
import dev.shoal.physics.Material;
import dev.shoal.physics.MaterialView;
import dev.shoal.physics.NeverSleeps;
import dev.shoal.physics2d.Body2;
import dev.shoal.physics2d.Body2View;
import dev.shoal.physics2d.Compound2;
import dev.shoal.physics2d.Compound2View;
import dev.shoal.physics2d.Joint2;
import dev.shoal.physics2d.Joint2View;
import dev.shoal.physics2d.StaticBody2;
import dev.shoal.physics2d.StaticBody2View;
import dev.shoal.testbed.simulation.Layout;
import dev.shoal.testbed.simulation.Testbed;
import dev.shoal.testbed.simulation.TestbedWorld;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.World;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A scene of the testbed in plain numbers, from which each peer builds the same one. It has circles, polygons and hinges. */
record Blueprint(List<Piece> bodies, List<Hinge> hinges) {
    /** Of a hinge's end: the world itself. */
    static final int GROUND = -1;

    record Piece(
            Entity entity,
            Body2 body,
            List<Shape2> shapes,
            Material material,
            boolean isStatic,
            boolean collides,
            boolean sleeps) {}

    /** The ends are places in the list of bodies. */
    record Hinge(int a, int b, Joint2 joint) {}

    static World create(Layout scene, int copies) {
        return TestbedWorld.create(1, Testbed.data().with(new Testbed.Choice(scene, copies)));
    }

    /** Takes a world that has not stepped. */
    static Blueprint of(World world) {
        List<Piece> bodies = Stream.of(StaticBody2.class, Body2.class)
                .flatMap(type -> world.query(Filter.of(type)).stream())
                .sorted()
                .map(entity -> piece(world, entity))
                .toList();
        Map<Entity, Integer> places = new HashMap<>();
        bodies.forEach(piece -> places.put(piece.entity, places.size()));
        return new Blueprint(
                bodies,
                world.query(Filter.of(Joint2.class)).stream()
                        .map(entity -> Joint2View.of(world, entity).get())
                        .map(joint -> new Hinge(
                                places.getOrDefault(joint.a(), GROUND), places.getOrDefault(joint.b(), GROUND), joint))
                        .toList());
    }

    private static Piece piece(World world, Entity entity) {
        StaticBody2View fixed = world.has(entity, StaticBody2.class) ? StaticBody2View.of(world, entity) : null;
        Body2 body = fixed == null
                ? Body2View.of(world, entity).get()
                : Body2.of(fixed.at(), fixed.shape()).withTurn(fixed.turn());
        return new Piece(
                entity,
                body,
                world.has(entity, Compound2.class)
                        ? Compound2View.of(world, entity).get().pieces()
                        : List.of(body.shape()),
                world.has(entity, Material.class)
                        ? MaterialView.of(world, entity).get()
                        : Material.DEFAULT,
                fixed != null,
                !world.has(entity, CollidesWith.class),
                !world.has(entity, NeverSleeps.class));
    }
}
