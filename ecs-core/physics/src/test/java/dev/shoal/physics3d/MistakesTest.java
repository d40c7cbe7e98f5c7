package dev.shoal.physics3d;

import static dev.shoal.physics3d.Rig.body;
import static dev.shoal.physics3d.Rig.box;
import static dev.shoal.physics3d.Rig.distance;
import static dev.shoal.physics3d.Rig.fix;
import static dev.shoal.physics3d.Rig.fixed;
import static dev.shoal.physics3d.Rig.hullOf;
import static dev.shoal.physics3d.Rig.material;
import static dev.shoal.physics3d.Rig.sphere;
import static dev.shoal.physics3d.Rig.terrain;
import static dev.shoal.physics3d.Rig.vec;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shoal.collision.Shape3;
import dev.shoal.data.Asset;
import dev.shoal.data.DataException;
import dev.shoal.math.Quat;
import dev.shoal.math.Vec3;
import dev.shoal.physics.Material;
import dev.shoal.world.Entity;
import dev.shoal.world.WorldOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class MistakesTest {
    private static final Asset LEVEL = terrain(2, 1, (_, _) -> 0).bake("level");

    @AutoClose
    private final Rig rig = new Rig(10, WorldOptions.DEFAULT.with(LEVEL));

    static Stream<Arguments> unsound() {
        Body3 point = body(0, 0, 0, Shape3.POINT);
        StaticBody3 ground = fixed(0, 0, 0, Shape3.POINT);
        return Stream.of(
                Arguments.of("has no mass", List.of(point)),
                Arguments.of("has no mass", List.of(point, Hull3.of(List.of(Vec3.ZERO, Vec3.UNIT_X, Vec3.UNIT_Y)))),
                Arguments.of("on one line", List.of(point, Hull3.padded(List.of(Vec3.ZERO, Vec3.UNIT_X)))),
                Arguments.of(
                        "cannot have 99 corners",
                        List.of(point, new Hull3(99, Hull3.padded(List.of()).corners()))),
                Arguments.of("or a Kinematic body", List.of(point, Mesh3.of("level"))),
                Arguments.of("The world has [level]", List.of(ground, Mesh3.of("castle"))),
                Arguments.of(
                        "The level has [stone, ice]",
                        List.of(ground, Mesh3.of("level").withMaterial("mud", Material.DEFAULT))),
                Arguments.of(
                        "restitution that is not",
                        List.of(ground, Mesh3.of("level").withMaterial("ice", material(1, 0, 2)))),
                Arguments.of("cannot be negative", List.of(body(0, 0, 0, sphere(1)), new RollingResistance(fix(-1)))),
                Arguments.of("walks with its own Shape3", List.of(point, hullOf(box(1, 1, 1)), Character3.DEFAULT)),
                Arguments.of("needs an entity that has a Body3", List.of(Compound3.EMPTY)));
    }

    @ParameterizedTest
    @MethodSource("unsound")
    void whatPhysicsCannotUseIsNamed(String cause, List<Object> components) {
        rig.add(components.toArray());
        assertThatThrownBy(() -> rig.run(1)).rootCause().hasMessageContaining(cause);
    }

    @Test
    void aJointNeedsAnAxis() {
        rig.add(Joint3.hinge(Entity.NONE, Vec3.ZERO, rig.add(body(0, 0, 0, sphere(1))), Vec3.ZERO, Vec3.ZERO));
        assertThatThrownBy(() -> rig.run(1)).rootCause().hasMessageContaining("needs an axis");
    }

    @Test
    void aLevelRefusesWhatItCannotHold() {
        assertThatThrownBy(() -> new Level.Builder().add(Vec3.ZERO, Vec3.UNIT_X, vec(0, 40_000, 0), ""))
                .hasMessageContaining("within 32000");
        assertThatThrownBy(() -> new Level.Builder()
                        .add(Vec3.ZERO, Vec3.UNIT_X, vec(2, 0, 0), "")
                        .bake("line"))
                .hasMessageContaining("has an area");
        assertThatThrownBy(() -> Level.of(Asset.of("text", new byte[99])))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("not a baked level");
    }

    @Test
    void anyDamageToALevelIsNoticed() {
        byte[] bytes = new byte[LEVEL.bytes().remaining()];
        for (int at = 0; at < bytes.length; at++) {
            LEVEL.bytes().get(bytes);
            Asset cut = Asset.of("level", Arrays.copyOf(bytes, at));
            bytes[at] ^= 0x10;
            assertThatThrownBy(() -> Level.of(cut)).isInstanceOf(DataException.class);
            assertThatThrownBy(() -> Level.of(Asset.of("level", bytes)))
                    .isInstanceOf(DataException.class)
                    .hasMessageContaining(at / 4 == 1 ? "has version" : "level");
        }
    }

    @Test
    void aSaveRefusesAnotherLevel(@TempDir Path folder) throws IOException {
        rig.world.save(folder.resolve("save"));
        assertThatThrownBy(() -> LabWorld.load(
                        folder.resolve("save"),
                        WorldOptions.DEFAULT.with(terrain(2, 1, (x, _) -> x).bake("level"))))
                .hasMessageContaining("level");
    }

    @Test
    void absurdStartsEndInNoAbsurdState() {
        rig.floor();
        SplittableRandom random = new SplittableRandom(4);
        List<Entity> all = new ArrayList<>();
        for (int i = 0; i < 20; i++) {
            all.add(rig.thing(
                    List.of("box", "ball", "capsule", "barrel").get(i % 4),
                    body(0, 0, 0, Shape3.POINT).withTurn(new Quat(0, 0, 0, 0))));
        }
        all.add(rig.add(
                body(50, 9, 0, box(0.05, 100, 0.05)).withSpin(vec(random, 1e9)).withVelocity(vec(random, 1e12))));
        all.add(rig.add(body(-50, 9, 0, sphere(0.05))));
        rig.add(Joint3.weld(Entity.NONE, vec(1e6, 0, 0), all.getLast(), vec(0, 500, 0)));
        rig.run(
                120,
                () -> assertThat(all)
                        .allMatch(each -> rig.get(each).velocity().length().toDouble() < 1001
                                && rig.get(each).spin().length().toDouble() < 181));
        assertThat(all.subList(0, 20))
                .allMatch(each -> rig.y(each) > 0.4 && distance(rig.get(each).at(), Vec3.ZERO) > 0.4);
    }
}
