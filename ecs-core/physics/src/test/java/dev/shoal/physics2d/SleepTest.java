package dev.shoal.physics2d;

import static dev.shoal.physics2d.Rig.body;
import static dev.shoal.physics2d.Rig.box;
import static dev.shoal.physics2d.Rig.circle;
import static dev.shoal.physics2d.Rig.fix;
import static dev.shoal.physics2d.Rig.fixed;
import static dev.shoal.physics2d.Rig.material;
import static dev.shoal.physics2d.Rig.vec;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.shoal.collision.Collider;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.physics.Kinematic;
import dev.shoal.world.Entity;
import dev.shoal.world.Snapshot;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SleepTest {
    @AutoClose
    private final Rig rig = new Rig();

    private final Entity floor = rig.floor();
    private final List<Entity> boxes = rig.pyramid(3, 1, 0, 0);
    private final Entity bystander = rig.add(body(50, 0.5, box(1, 1)));

    @BeforeEach
    void fallAsleep() {
        rig.run(60);
        assertThat(boxes).allMatch(rig::sleeps);
    }

    static Stream<Named<BiConsumer<Rig, Entity>>> disturbances() {
        return Stream.of(
                Named.of("a velocity", (rig, box) -> rig.edit(box).velocity(vec(1, 0))),
                Named.of("a move", (rig, box) -> rig.edit(box).at(vec(-20, 5))),
                Named.of("its flag", (rig, box) -> rig.edit(box).asleep(false)),
                Named.of("its destruction", (rig, box) -> rig.world.destroy(box)),
                Named.of("a material", (rig, box) -> rig.world.add(box, material(2, 0, 0))),
                Named.of("a part", (rig, box) -> rig.add(Part2.of(box, circle(0.1), Collider.on(1)))),
                Named.of(
                        "an impulse",
                        (rig, box) -> rig.world.add(box, new Lab.Shove(vec(1, 0), Fix.ZERO, true, false, Vec2.ZERO))),
                Named.of("a joint", (rig, box) -> rig.add(Joint2.target(vec(0, 9), box, Vec2.ZERO, fix(100)))),
                Named.of("a new wall", (rig, _) -> rig.add(fixed(1.5, 0.5, box(0.2, 0.2)))),
                Named.of(
                        "a falling body",
                        (rig, _) -> rig.add(body(0, 3.6, circle(0.5)).withVelocity(vec(0, -5)))),
                Named.of(
                        "a kinematic body",
                        (rig, _) -> rig.add(body(2.1, 0.6, box(1, 1)).withVelocity(vec(-3, 0)), new Kinematic())));
    }

    @ParameterizedTest
    @MethodSource("disturbances")
    void anIslandWakesAloneAndAsAWhole(BiConsumer<Rig, Entity> disturb) {
        disturb.accept(rig, boxes.getFirst());
        rig.run(4);
        assertThat(boxes.subList(1, boxes.size())).noneMatch(rig::sleeps);
        assertThat(rig.sleeps(bystander)).isTrue();
    }

    @Test
    void allWakesWhenTheFloorGoesOrGravityChanges() {
        Environment2Mut.of(rig.world).gravity(vec(0, -9));
        rig.run(1);
        assertThat(rig.sleeps(bystander)).isFalse();
        rig.run(60);
        rig.world.destroy(floor);
        rig.run(30);
        assertThat(rig.y(bystander)).isNegative();
    }

    @Test
    void sleepChangesNoState() {
        try (Snapshot before = rig.world.snapshot()) {
            rig.run(10);
            assertThat(rig.world.diff(before)).singleElement().asString().contains("tick");
        }
    }

    @Test
    void aWokenStackKeepsItsImpulses() {
        double height = rig.y(boxes.getLast());
        rig.edit(boxes.getFirst()).asleep(false);
        rig.run(10, () -> assertThat(rig.y(boxes.getLast())).isCloseTo(height, within(0.00005)));
    }

    @Test
    void aPlatformHoweverSlowCarriesItsLoad() {
        rig.add(body(20, 3, box(4, 1)).withVelocity(vec(0.02, 0)), new Kinematic());
        Entity load = rig.add(body(20, 4, box(1, 1)));
        rig.run(600);
        assertThat(rig.x(load)).isCloseTo(20.2, within(0.005));
    }
}
