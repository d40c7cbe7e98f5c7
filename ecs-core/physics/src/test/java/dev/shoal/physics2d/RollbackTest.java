package dev.shoal.physics2d;

import static dev.shoal.physics2d.Rig.body;
import static dev.shoal.physics2d.Rig.box;
import static dev.shoal.physics2d.Rig.circle;
import static dev.shoal.physics2d.Rig.fix;
import static dev.shoal.physics2d.Rig.material;
import static dev.shoal.physics2d.Rig.vec;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.inspect.Inspection;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.testing.Determinism;
import dev.shoal.world.Draw;
import dev.shoal.world.Entity;
import dev.shoal.world.Figure;
import dev.shoal.world.Snapshot;
import dev.shoal.world.TickInput;
import dev.shoal.world.World;
import dev.shoal.world.WorldOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RollbackTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    @Tag("slow")
    void threeWorldsAgreeThroughCollapsesSleepAndWaking(int seed) {
        List<Mayhem.Tallies> seen = new ArrayList<>();
        Determinism.check(MayhemWorld.GAME, WorldOptions.DEFAULT, 900, (state, random) -> {
            seen.add(TalliesView.of(state).get());
            return TickInput.of(new Mayhem.Whim(random.nextInt(32 + 16 * seed), random.nextInt(65_536)));
        });
        assertThat(seen.getLast().exits()).isGreaterThan(100);
        assertThat(IntStream.range(1, seen.size())
                        .filter(i -> seen.get(i).asleep() > seen.get(i - 1).asleep())
                        .count())
                .isGreaterThan(10);
    }

    /** A restore may go far back or forwards, so that the cache has nothing in common with the state. */
    @Test
    void jumpsBetweenAnyTicksChangeNothing() {
        SplittableRandom random = new SplittableRandom(7);
        List<TickInput> inputs = Stream.generate(
                        () -> TickInput.of(new Mayhem.Whim(random.nextInt(128), random.nextInt(65_536))))
                .limit(700)
                .toList();
        try (World world = MayhemWorld.create(1)) {
            List<Snapshot> snapshots = new ArrayList<>();
            for (TickInput input : inputs) {
                snapshots.add(world.snapshot());
                world.step(input);
            }
            for (int jump = 0; jump < 600; jump++) {
                int tick = random.nextInt(inputs.size() - 4);
                world.restore(snapshots.get(tick));
                inputs.subList(tick, tick + 3).forEach(world::step);
                assertThat(world.diff(snapshots.get(tick + 3))).isEmpty();
            }
            snapshots.forEach(Snapshot::close);
        }
    }

    @Test
    void threadsChangeNoBit() {
        try (Rig one = new Rig();
                Rig five = new Rig(LabWorld.create(1, WorldOptions.DEFAULT.withThreads(5)), 10)) {
            for (Rig rig : List.of(one, five)) {
                rig.floor();
                rig.pyramid(60, 1, 0, 0);
                rig.add(body(-40, 5, circle(3)).withVelocity(vec(60, 0)), material(20, 0.6, 0.3));
                rig.run(90);
            }
            assertThat(five.world.checksum()).isEqualTo(one.world.checksum());
        }
    }

    @Test
    void theInspectorsLayersDrawBodiesContactsAndJoints() {
        try (Rig rig = new Rig()) {
            rig.floor();
            Entity crate = rig.add(body(0, 0.5, box(1, 1)));
            rig.add(Joint2.distance(Entity.NONE, vec(0, 5), crate, Vec2.ZERO, Fix.ZERO)
                    .withLimits(Fix.ZERO, fix(9)));
            rig.run(60);
            Inspection inspection = Inspection.of(rig.world);
            assertThat(inspection.layer("physics2:bodies"))
                    .extracting(figure -> ((Figure.Line) figure).colour())
                    .containsExactly(Draw.GREEN, Draw.GREY);
            assertThat(inspection.layer("physics2:contacts")).hasSize(2);
            assertThat(inspection.layer("physics2:joints")).hasSize(4);
        }
    }
}
