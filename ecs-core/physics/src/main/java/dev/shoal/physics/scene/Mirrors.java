package dev.shoal.physics.scene;

import dev.shoal.extension.StateView;
import dev.shoal.physics.Bullet;
import dev.shoal.physics.CollidesWith;
import dev.shoal.physics.Damping;
import dev.shoal.physics.GravityScale;
import dev.shoal.physics.Kinematic;
import dev.shoal.physics.LockedRotation;
import dev.shoal.physics.Material;
import dev.shoal.physics.NeverSleeps;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.LongConsumer;
import java.util.stream.Stream;

/** A mirror of each component that physics reads. */
final class Mirrors {
    private static final List<String> PLACED = List.of("collider", "shape", "at", "turn");

    final Mirror bodies;
    final Mirror staticBodies;
    final Mirror parts;
    final Mirror joints;
    final Mirror characters;
    final Mirror materials;
    final Mirror masks;
    final Mirror dampings;
    final Mirror gravityScales;
    final Mirror kinematics;
    final Mirror lockedRotations;
    final Mirror bullets;
    final Mirror sleepless;
    final List<Mirror> extras;

    private final Mirror[] all;

    Mirrors(StateView state, Components components, LongConsumer charge) {
        List<Mirror> made = new ArrayList<>();
        BiFunction<Class<?>, List<String>, Mirror> mirror = (component, fields) -> {
            made.add(new Mirror(state, component, fields, charge));
            return made.getLast();
        };
        bodies = mirror.apply(components.body(), join(PLACED, List.of("velocity", "spin", "asleep", "stillTicks")));
        staticBodies = mirror.apply(components.staticBody(), PLACED);
        parts = mirror.apply(components.part(), join(join(PLACED, List.of("body")), components.partFields()));
        joints = mirror.apply(
                components.joint(), join(List.of("a", "b", "collides", "motor.speed"), components.jointFields()));
        characters = mirror.apply(components.character(), join(CharacterRow.FIELDS, components.footColumns()));
        materials = mirror.apply(Material.class, List.of("density", "friction", "restitution"));
        masks = mirror.apply(CollidesWith.class, List.of("layers"));
        dampings = mirror.apply(Damping.class, List.of("linear", "angular"));
        gravityScales = mirror.apply(GravityScale.class, List.of("scale"));
        kinematics = mirror.apply(Kinematic.class, List.of());
        lockedRotations = mirror.apply(LockedRotation.class, List.of());
        bullets = mirror.apply(Bullet.class, List.of());
        sleepless = mirror.apply(NeverSleeps.class, List.of());
        extras = components.extras().stream()
                .map(extra -> mirror.apply(extra.component(), extra.fields()))
                .toList();
        all = made.toArray(Mirror[]::new);
    }

    void refresh(BitSet changed) {
        for (Mirror mirror : all) {
            mirror.refresh(changed);
        }
    }

    /** A hash of all that physics knows of the entity in a slot. */
    long fingerprint(int slot) {
        long hash = 0;
        for (Mirror mirror : all) {
            hash = mirror.hash(hash, slot);
        }
        return hash;
    }

    private static List<String> join(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
